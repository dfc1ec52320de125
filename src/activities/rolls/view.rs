//! What the screen shows of rolls.

use super::{RollsRecord, is_play, is_quick, roller};
use crate::activities::{Context, View};
use crate::labs::dice::{self, History};
use crate::labs::{Purpose, Roller};
use crate::say;
use crate::view::{Counting, ManyRolls};

const BATCHES: [u32; 3] = [10, 100, 1000];
/// As many as two dice have ways to fall.
const ROLLS_FOR_TOTALS: u32 = 36;
const ROLLS_FOR_FAIRNESS: u32 = 60;

impl RollsRecord {
    pub(super) fn shown(&self, context: &Context) -> View {
        let (empty, roller) = (History::default(), roller(context).ok());
        let history = if self.cleared { &empty } else { &self.history };
        let mut view = View::default();
        let mut tray = roller.as_ref().map(|roller| dice::tray(roller.expression(), history)).unwrap_or_default();
        tray.log = dice::log(history, 0);
        tray.cleared = self.cleared.then(|| say!("dice-cleared", rolls = self.history.rolls()));
        if !is_play(context) {
            view.prediction = self.prediction.view(context);
        }
        let key = context.key(&(context.seed, history.rolls(), self.checked, self.sampled, &self.prediction.guesses));
        view.work.offer("history", true, key);
        if let Some(roller) = roller.filter(|_| is_play(context) || context.has_begun()) {
            let is_revealed = self.is_revealed(roller.as_ref(), context);
            let tally = history.tally(roller.expression());
            // One's own rolls do not change the theory of totals, which would flicker if it were worked out again.
            let review = match roller.purpose() {
                Purpose::Totals(_) => context.key(&(context.seed, self.sampled, &self.prediction.guesses)),
                _ => context.key(&(key, &tally)),
            };
            view.work.offer("review", is_revealed, review);
            view.work.offer("results", is_revealed || !history.is_empty(), context.key(&(key, &tally)));
            view.work.offer("check", is_play(context), context.key(&()));
            tray.counting = Some(self.counting(roller.as_ref(), history, tally.total(), is_revealed));
        }
        view.tray = Some(tray);
        view
    }

    fn counting(&self, roller: &dyn Roller, history: &History, rolls: u32, is_revealed: bool) -> Counting {
        let (purpose, dice) = (roller.purpose(), roller.expression());
        let (goal, check) = match purpose {
            Purpose::Play => (0, None),
            Purpose::Totals(_) => {
                (ROLLS_FOR_TOTALS, (!self.sampled).then(|| say!("dice-sample", rolls = dice::sample_size(dice))))
            }
            Purpose::Fairness => {
                let has_rolls = rolls > 0 || !self.written.trim().is_empty();
                let is_due = !is_revealed || !self.written.trim().is_empty();
                (ROLLS_FOR_FAIRNESS, (has_rolls && is_due).then(|| say!("dice-check")))
            }
        };
        let left = goal.saturating_sub(rolls);
        let many = match purpose {
            Purpose::Play => {
                BATCHES.map(|rolls| ManyRolls { label: say!("dice-roll-many", rolls = rolls), rolls }).into()
            }
            _ => vec![ManyRolls { label: say!("dice-roll-up-to", rolls = goal), rolls: left }],
        };
        let pad = (purpose != Purpose::Play).then(|| self.pad(dice)).flatten();
        Counting {
            advice: if left > 0 {
                say!("dice-goal", goal = goal, left = left)
            } else {
                say!("dice-goal-met", goal = goal)
            },
            many: many.into_iter().filter(|many| is_quick(roller, many.rolls.max(1))).collect(),
            has_choice: pad.is_some() && purpose != Purpose::Fairness,
            pad: pad.filter(|_| self.real || purpose == Purpose::Fairness),
            counted: roller.counted(history),
            rolls,
            goal,
            check,
        }
    }
}
