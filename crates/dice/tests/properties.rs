//! Generated expressions: the distribution is held to brute force, and the roller to the distribution.

use asobi_common::stats::{Generator, Seed};
use asobi_dice::Expression;
use rand::RngExt;
use std::collections::BTreeMap;

type Odds = BTreeMap<i64, f64>;

/// Brute force abandons a pool that is still exploding once it is this unlikely.
const THOROUGH: f64 = 1e-13;
const HASTY: f64 = 1e-6;

fn pick<T: Copy>(random: &mut Generator, choices: &[T]) -> T {
    choices[random.random_range(0..choices.len())]
}

fn holds(comparison: &str, left: i64, right: i64) -> bool {
    comparison.contains(["<", "=", ">"][(left.cmp(&right) as i8 + 1) as usize])
}

/// Notation with the obvious way to get its odds.
struct Case {
    text: String,
    odds: Box<dyn Fn(f64) -> Odds>,
}

fn term(random: &mut Generator) -> Case {
    let (sides, low, high) = pick(random, &[("2", 1, 2), ("3", 1, 3), ("4", 1, 4), ("5", 1, 5), ("F", -1, 1)]);
    let count: usize = random.random_range(0..=4);
    let mut condition = |likelihood| {
        let condition = (pick(random, &["=", "=", "<", "<=", ">", ">="]), random.random_range(low..=high));
        random.random_bool(likelihood).then_some(condition)
    };
    let (reroll, success, failure) = (condition(0.25), condition(0.3), condition(0.5));
    let meets =
        |condition: Option<(&str, i64)>, face| condition.is_some_and(|(sign, target)| holds(sign, face, target));
    let explode = condition(0.7).filter(|&on| on != ("=", -1));
    let (once, compounds) = (random.random_bool(0.5), random.random_bool(0.4));
    let [floor, ceiling] = [0..4, 1..9].map(|range| random.random_bool(0.15).then(|| random.random_range(range)));
    let (select, [first, second]) =
        (pick(random, &["", "kh", "kl", "dh", "dl", "both"]), [4, 2].map(|most| random.random_range(0..=most)));

    let mut faces = Odds::new();
    let (all, standing) = (low..=high, (low..=high).filter(|&face| !meets(reroll, face)));
    for face in all.clone() {
        let again: Vec<i64> = if once { all.clone().collect() } else { standing.clone().collect() };
        let results = if meets(reroll, face) { again } else { vec![face] };
        results
            .iter()
            .for_each(|&it| *faces.entry(it).or_default() += 1.0 / (all.clone().count() * results.len()) as f64);
    }
    let exploding: Vec<f64> = faces.iter().filter(|face| meets(explode, *face.0)).map(|face| *face.1).collect();
    if faces.is_empty() || exploding.len() > 2 || exploding.iter().sum::<f64>() > 0.45 {
        return term(random);
    }

    let spell = |token: &str, condition: Option<(&str, i64)>| match condition {
        Some(("=", target @ 0..)) => format!("{token}{target}"),
        Some((sign, target)) => format!("{token}{sign}{target}"),
        None => String::new(),
    };
    let text = [
        format!("{count}d{sides}"),
        spell(if once { "ro" } else { "r" }, reroll),
        spell(if compounds { "!!" } else { "!" }, explode),
        spell("min", floor.map(|floor| ("=", floor))),
        spell("max", ceiling.map(|ceiling| ("=", ceiling))),
        match select {
            "" => String::new(),
            "both" => format!("dl{second}dh{first}"),
            _ => format!("{select}{first}"),
        },
        spell("cs", success),
        spell("f", success.and(failure)),
    ];
    let total = move |pool: &[i64]| -> i64 {
        let rising = pool.iter().copied();
        let kept: Vec<i64> = match select {
            "kh" => rising.rev().take(first).collect(),
            "kl" => rising.take(first).collect(),
            "dh" => rising.rev().skip(first).collect(),
            "dl" => rising.skip(first).collect(),
            "both" => rising.skip(second).rev().skip(first).collect(),
            _ => rising.collect(),
        };
        let score = |&die: &i64| i64::from(meets(success, die)) - i64::from(meets(failure, die));
        if success.is_some() { kept.iter().map(score).sum() } else { kept.iter().sum() }
    };
    let odds = move |least: f64| {
        // Throw by throw: (the sorted pool, the die being compounded, dice still to throw).
        let (mut odds, mut states) = (Odds::new(), BTreeMap::from([((Vec::new(), 0, count), 1.0)]));
        while !states.is_empty() {
            for ((pool, carried, left), chance) in std::mem::take(&mut states) {
                if left == 0 {
                    *odds.entry(total(&pool)).or_default() += chance;
                    continue;
                }
                for (&face, share) in faces.iter().filter(|face| chance > least || !meets(explode, *face.0)) {
                    let (mut pool, explodes) = (pool.clone(), meets(explode, face));
                    if !(explodes && compounds) {
                        pool.push((carried + face).max(floor.unwrap_or(-999)).min(ceiling.unwrap_or(999)));
                        pool.sort();
                    }
                    let carried = if explodes && compounds { carried + face } else { 0 };
                    *states.entry((pool, carried, left - usize::from(!explodes))).or_default() += chance * share;
                }
            }
        }
        odds
    };
    // Four compounding dice have too many pools to list.
    if compounds && !exploding.is_empty() && count > 2 {
        term(random)
    } else {
        Case { text: text.concat(), odds: Box::new(odds) }
    }
}

fn expression(random: &mut Generator, depth: u32) -> Case {
    if depth == 0 && random.random_bool(0.3) {
        let value = random.random_range(-4..=7);
        return Case { text: value.to_string(), odds: Box::new(move |_| Odds::from([(value, 1.0)])) };
    } else if depth == 0 {
        return term(random);
    }
    let (left, right) = (expression(random, depth - 1), expression(random, 0));
    let operators = ["+", "-", "*", "/", "/c", "/r", "<", "<=", "=", "<>", ">=", ">"];
    let operator = pick(random, &operators[..if depth == 1 { 6 } else { 12 }]);
    let (symbol, suffix) = if operator.starts_with('/') { operator.split_at(1) } else { (operator, "") };
    let apply = move |a: i64, b: i64| match operator {
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "/" => (a as f64 / b as f64).floor() as i64,
        "/c" => (a as f64 / b as f64).ceil() as i64,
        "/r" => (a as f64 / b as f64).round() as i64,
        _ => holds(operator, a, b).into(),
    };
    let text = format!("({}){symbol}({}){suffix}", left.text, right.text);
    let odds = move |least| {
        let (mut odds, right) = (Odds::new(), (right.odds)(least));
        for (a, p) in (left.odds)(least) {
            right.iter().for_each(|(&b, q)| *odds.entry(apply(a, b)).or_default() += p * q);
        }
        odds
    };
    Case { text, odds: Box::new(odds) }
}

#[test]
fn distribution_range_and_roller_agree_with_brute_force() {
    const ROLLS: u32 = 2000;
    let mut checked = 0;
    for seed in 0..1200 {
        let depth = [0, 0, 0, 1, 2][seed as usize % 5];
        let Case { text, odds } = expression(&mut Seed(seed).stream(0), depth);
        let parsed = match Expression::parse(&text) {
            Err(problem) if problem.code() == "dice-divides-by-zero" => continue,
            parsed => parsed.expect(&text),
        };
        assert_eq!(Expression::parse(&parsed.to_string()).as_ref(), Ok(&parsed), "{text}");

        let (exact, brute, explodes) = (parsed.distribution().expect(&text), odds(THOROUGH), text.contains('!'));
        for total in exact.rows().map(|row| row.total).chain(brute.keys().copied()) {
            let (got, want) = (exact.standing(total).probability, brute.get(&total).copied().unwrap_or(0.0));
            assert!(
                (got - want).abs() <= if explodes { 1e-9 } else { want * 1e-12 },
                "{text} = {total}: {got}, {want}"
            );
        }

        let ends = |odds: &Odds| [odds.keys().next(), odds.keys().last()].map(|end| *end.unwrap());
        let ([low, high], hasty) = (ends(&brute), ends(&odds(HASTY)));
        assert!(exact.min.is_none_or(|min| min <= low) && exact.max.is_none_or(|max| max >= high), "{text}");
        // Arithmetic on exploding dice can hide an extreme deeper than brute force looks.
        if depth == 0 || !explodes {
            assert!(exact.min.map_or(hasty[0] > low, |min| min == low), "{text}: {:?}, {low}", exact.min);
            assert!(exact.max.map_or(hasty[1] < high, |max| max == high), "{text}: {:?}, {high}", exact.max);
        }

        let mut so_far = 0;
        for (total, count) in parsed.series(ROLLS).unwrap().run(Seed(seed)).iter() {
            so_far += count;
            let (row, share) = (exact.standing(total), f64::from(so_far) / f64::from(ROLLS));
            // By the Dvoretzky–Kiefer–Wolfowitz bound, chance opens this gap once in a million expressions.
            assert!(row.probability > 0.0 && (share - row.at_most).abs() < 0.06, "{text} at {total}");
        }
        checked += 1;
    }
    assert!(checked > 1000);
}

#[test]
fn any_text_is_refused_or_works() {
    let tokens: Vec<&str> =
        "d d d D6 2d6 3d 4dF d66 d% b 1 2 3 0 6 20 100 9999 999999999 9007199254740991 + - * / ( ) ( ) \
        ! !! r ro rr kh kl k dh dl min max cs f c u s < <= = > >= <> != [ ] # ² ２ ≧ × あ 🎲 \0 { x ? p adv 以上"
            .split(' ')
            .chain([" "])
            .collect();
    let (mut random, mut accepted) = (Seed(1).stream(0), 0);
    for _ in 0..2000 {
        // Growing text that already parses reaches far more of the grammar than starting afresh.
        let mut text = String::new();
        for _ in 0..30 {
            let longer = (0..random.random_range(1..4)).fold(text.clone(), |text, _| text + pick(&mut random, &tokens));
            match Expression::parse(&longer) {
                Ok(parsed) if parsed.comment().is_empty() && !longer.ends_with(['#', ' ']) => text = longer,
                Ok(_) => {}
                Err(problem) => {
                    assert!(problem.place().is_none_or(|place| place <= longer.chars().count()), "{longer}");
                }
            }
        }
        let Ok(parsed) = Expression::parse(&text) else { continue };
        accepted += 1;
        let possible =
            |total| parsed.min().is_none_or(|min| min <= total) && parsed.max().is_none_or(|max| total <= max);
        assert!(possible(parsed.roll(&mut random).total), "{text}");
        assert_eq!(Expression::parse(&parsed.notation()).as_ref(), Ok(&parsed), "{text}");
        if let Some(calculation) = parsed.calculation().ok().filter(|calculation| calculation.cost() < 2.0) {
            let odds = calculation.run();
            assert!(odds.mean.is_finite() && odds.rows().all(|row| possible(row.total)), "{text}");
        }
    }
    assert!(accepted > 1000);
}
