//! A study with people: a plan of games and questions that fills a record sheet.

mod games;
mod hand_out;
mod history;
mod import;
mod notes;
mod sheet;
mod typing;
mod view;

pub use games::OpenGame;
pub use hand_out::HandOut;
pub use history::row_id;
pub use import::{Changes, Import};
pub use sheet::RecordSheet;
pub use typing::Correction;
pub use view::{SheetView, StudyView};

use super::{Action, Answer, Context, Fixed, Kind, Moment, Paper, PaperKind, Prediction, View};
use super::{answer, is_default, not_now};
use crate::labs::{Built, Progress, Stage, Study, Task, at_once};
use crate::say;
use crate::view::{Draft, Filled, Form};
use asobi_common::Result;
use history::{Cause, Change};
use import::ImportRequest;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::rc::Rc;
use typing::{Clash, Rename};

/// What the notebook keeps of a study.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, rename_all = "camelCase")]
pub struct StudyRecord {
    /// The hand-out that a pupil did it in.
    #[serde(skip_serializing_if = "is_default")]
    pub hand_out: Option<HandOut>,
    /// Whether it is the teacher's sheet for that hand-out's paper records.
    #[serde(skip_serializing_if = "is_default")]
    pub is_paper: bool,
    /// What was predicted.
    #[serde(skip_serializing_if = "is_default")]
    pub prediction: Prediction,
    /// The sheet, and the protocol's state.
    pub progress: Progress,
    /// How many row ids it has given out.
    pub ids: usize,
    /// Games that were begun and not finished. One of them may be on the table.
    #[serde(skip_serializing_if = "is_default")]
    pub games: Vec<OpenGame>,
    /// Answers to the present stage, not yet handed in.
    #[serde(skip_serializing_if = "is_default")]
    pub answers: Draft,
    /// What was typed for a new row, over what the plan says.
    #[serde(skip_serializing_if = "is_default")]
    pub new_row: Draft,
    /// The row being corrected.
    #[serde(skip_serializing_if = "is_default")]
    pub correction: Option<Correction>,
    /// Changes to the sheet that can be undone, oldest first.
    #[serde(skip_serializing_if = "is_default")]
    pub history: Vec<Change>,
}

/// What can be done in a study, besides predicting and playing. Rows are named by their ids.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum StudyAction {
    /// Edits the set-up. Once the study has begun, this starts another.
    Set(Draft),
    /// Starts afresh with the same set-up.
    Anew,
    /// Edits the answers to the present stage.
    Answer(Draft),
    /// Hands those answers in.
    Submit,
    /// Takes the stage's other way, such as a real board in place of the screen.
    OtherWay,
    /// Sets the game on the table aside and begins it again.
    Restart,
    /// Opens a game that was set aside in the Play tab.
    OpenAside(usize),
    /// Shows a row's game, or goes back to the study.
    Revisit(Option<String>),
    /// Shows the sheet's page that begins with this row.
    Page(usize),
    /// Opens a row for correcting, or goes back to typing a new one.
    EditRow(Option<String>),
    /// Edits the row being typed.
    TypeRow(Draft),
    /// Puts that row on the sheet, unless the sheet has its game already or it exceeds the plan.
    SaveRow,
    /// Puts it there all the same.
    SaveAnyway(Clash),
    /// Takes a row off the sheet.
    RemoveRow(String),
    /// Reads a pasted or saved sheet.
    ImportRows(ImportRequest),
    /// Changes someone's name everywhere.
    Rename(Rename),
    /// Undoes the change at this place in the history, or does it again.
    Revert(usize),
}

/// What is on show of a study.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(default)]
pub struct StudyFocus {
    /// The id of the row whose game is shown.
    pub row: Option<String>,
    /// The first row on show, if the sheet was turned back from its last page.
    pub page: Option<usize>,
    /// Whether the stage's button was pressed on an unfinished form, whose empty fields may now be pointed out.
    pub submitted: bool,
    /// Likewise for the row being typed, which may also be asked about.
    pub saved: bool,
}

/// The study that the set-up describes.
pub(super) fn study(context: &Context) -> Result<Rc<dyn Study>> {
    if let Built::Study(study) = context.built()? { Ok(study) } else { Err(not_now()) }
}

impl StudyRecord {
    /// Whether nothing has been done in it.
    pub(super) fn is_blank(&self) -> bool {
        *self == Self { hand_out: self.hand_out.clone(), ..Self::default() }
    }

    /// What happens next, with the answers to it so far.
    pub(super) fn stage(&self, context: &Context) -> Result<(Stage, Filled)> {
        if !context.has_begun() {
            return Err(not_now());
        }
        let mut form = Form::new(context.activity.lab(), "field", &self.answers);
        let mut stage = study(context)?.stage(&self.progress, &mut form)?;
        if matches!(stage.task, Task::HandBack(_)) && context.focus.fixed != Fixed::Nothing {
            stage.text.pop();
            stage.text.push(say!("hand-in-now"));
            stage.task = Task::Done;
            return Ok((stage, Filled::default()));
        }
        Ok((stage, form.finish()))
    }

    /// The prediction to mark. There is none while a planned game waits, unless a report sums up the games so far.
    fn due_prediction(&self, context: &Context) -> Prediction {
        let is_playing = self.stage(context).is_ok_and(|(stage, _)| matches!(stage.task, Task::Play { .. }));
        if is_playing && context.focus.paper.is_none() { Prediction::default() } else { self.prediction.clone() }
    }

    fn renew(&mut self, context: &mut Context, moment: &mut Moment) {
        let hand_out = self.hand_out.take().filter(|_| context.focus.fixed != Fixed::Nothing);
        context.renew(self, moment);
        self.hand_out = hand_out;
    }

    fn submit(&mut self, context: &mut Context, moment: &mut Moment) -> Result<()> {
        let (stage, answers) = self.stage(context)?;
        context.focus.study.submitted = answers.problem.is_some();
        if matches!(stage.task, Task::Ask(_) | Task::HandBack(_)) && answers.problem.is_none() {
            study(context)?.answer(&mut self.progress, &answers.clean, &mut moment.generator)?;
            self.give_ids(context);
            self.answers.clear();
            self.sign(answers.names(), context);
        }
        Ok(())
    }

    fn act(&mut self, action: StudyAction, context: &mut Context, moment: &mut Moment) -> Result<()> {
        let study = study(context);
        let sheet = || study.as_deref().map(RecordSheet::new).map_err(Clone::clone);
        let focus = &mut context.focus;
        match action {
            StudyAction::Set(patch) => {
                if context.has_begun() {
                    self.renew(context, moment);
                }
                context.edit(patch);
            }
            StudyAction::Anew => {
                self.renew(context, moment);
                self.seat_lone_participant(context, moment);
            }
            _ if context.start.is_none() => return Err(not_now()),
            StudyAction::Answer(patch) => self.answers.extend(patch),
            StudyAction::Submit => self.submit(context, moment)?,
            StudyAction::OtherWay => {
                sheet()?.study.take_other_way(&mut self.progress)?;
                self.give_ids(context);
            }
            StudyAction::Restart => self.restart(context)?,
            StudyAction::OpenAside(place) => self.open_aside(place, context)?,
            StudyAction::Revisit(row) => (focus.study.row, focus.table) = (row, Default::default()),
            StudyAction::Page(first) => focus.study.page = Some(first),
            StudyAction::EditRow(id) => {
                self.edit_row(id)?;
                focus.study.saved = false;
            }
            StudyAction::TypeRow(patch) => self.typed_cells().extend(patch),
            StudyAction::SaveRow => self.save_row(None, &sheet()?, context)?,
            StudyAction::SaveAnyway(clash) => self.save_row(Some(clash), &sheet()?, context)?,
            StudyAction::RemoveRow(id) => {
                let rest = self.progress.rows.iter().filter(|row| row.id != id).cloned().collect();
                self.change(Cause::Removal, rest, context)?;
            }
            StudyAction::ImportRows(request) => {
                let (sheet, against) = (sheet()?, request.against.as_deref());
                let rows = Import::read(&sheet, &self.progress.rows, &request.text, against)?.rows(&request)?;
                self.import(rows, &sheet, context)?;
            }
            StudyAction::Rename(rename) => self.rename(&rename, context)?,
            StudyAction::Revert(place) => self.revert(place, &sheet()?, context)?,
        }
        Ok(())
    }
}

impl Kind for StudyRecord {
    fn open(&mut self, context: &mut Context, moment: &mut Moment) -> Result<()> {
        let [id, title] = HandOut::KEYS.map(|key| context.take_setting(key));
        self.hand_out = id.map(|id| HandOut { id, title: title.unwrap_or_default() });
        self.is_paper = self.hand_out.is_some() && context.focus.fixed == Fixed::Nothing;
        self.seat_lone_participant(context, moment);
        Ok(())
    }

    fn apply(&mut self, action: &Action, context: &mut Context, moment: &mut Moment) -> Result<()> {
        if let Ok(action) = action.read() {
            if self.prediction.apply(action, context, moment)? {
                self.sign(context.setup.names(), context);
            }
            Ok(())
        } else if let Ok(action) = action.read() {
            self.act_at_table(action, context)
        } else {
            self.act(action.read()?, context, moment)
        }
    }

    fn refocus(&self, context: &mut Context) {
        if context.focus.study.row.is_some() && self.table(context).is_err() {
            (context.focus.study.row, context.focus.table) = Default::default();
        }
        // A participant must not see the report, which holds the question and everyone's answers.
        if context.focus.paper.is_some() && self.stage(context).is_ok_and(|(stage, _)| stage.private) {
            context.focus.paper = None;
        }
    }

    fn view(&self, context: &Context) -> Result<View> {
        let begun = context.has_begun() && context.is_valid();
        let (study, tray) = begun.then(|| self.study_view(context)).transpose()?.unzip();
        let public = context.is_valid() && study.as_ref().is_none_or(|study| !study.private);
        let mut view =
            View { prediction: self.prediction.view(context), study, tray: tray.flatten(), ..View::default() };
        if let Ok(seated) = self.table(context)
            && (!self.is_paper || context.focus.study.row.is_some())
        {
            // Impossible moves, as in a damaged entry, leave the table empty and the sheet in reach.
            seated.table.show(&mut view, context, seated.number).ok();
        }
        let rows = &self.progress.rows;
        let key = context.key(&(self.due_prediction(context).guesses, rows));
        // Where each pupil makes one row, the findings are the class's to see together.
        let is_withheld = context.focus.fixed != Fixed::Nothing && self.is_through(context);
        view.work.offer("results", public && !rows.is_empty() && !is_withheld, key);
        view.work.offer("sheet", public && begun, key);
        view.work.offer("check", public, context.key(&()));
        Ok(view)
    }

    /// `sheet` is the sheet for a report. `import` tells what the [`ImportRequest`] in `input` would do.
    fn job(&self, name: &str, input: Option<Value>, context: &Context) -> Result<Answer> {
        let study = study(context)?;
        let (sheet, rows) = (RecordSheet::new(study.as_ref()), &self.progress.rows);
        Ok(match (name, input) {
            ("check", _) => answer(at_once(study.preview())),
            ("results", _) => answer(at_once(context.named(sheet.report(
                rows,
                &[],
                &self.due_prediction(context).guesses(context)?,
            )?))),
            ("sheet", _) => answer(at_once(sheet.printed(rows)?)),
            ("import", Some(input)) => {
                let ImportRequest { text, against, .. } = serde_json::from_value(input).map_err(|_| not_now())?;
                answer(at_once(Import::read(&sheet, rows, &text, against.as_deref())?.preview()?))
            }
            (_, input) => {
                let seated = self.table(context)?;
                seated.table.job(name, input, context, seated.number)?
            }
        })
    }

    fn print(&self, kind: PaperKind, paper: &mut Paper, context: &Context) -> Result<()> {
        let study = study(context)?;
        paper.sheet = (kind == PaperKind::Blank).then(|| RecordSheet::new(study.as_ref()).blank());
        Ok(())
    }

    fn is_unfinished(&self, context: &Context) -> bool {
        match self.stage(context).map(|(stage, _)| stage.task) {
            Ok(Task::Play { .. }) => self.table(context).and_then(|seated| seated.table.is_over()) == Ok(false),
            Ok(Task::HandBack(_)) => self.hand_out.is_none(),
            Ok(Task::Ask(_)) => true,
            Ok(Task::Done) => false,
            Err(_) => !context.has_begun(),
        }
    }
}
