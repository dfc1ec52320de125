//! What is read, what is refused, and what is offered in its place.

use asobi_common::stats::Seed;
use asobi_dice::{Expression, Parts, Roll, Variation};

fn parse(text: &str) -> Expression {
    Expression::parse(text).unwrap_or_else(|problem| panic!("{text}: {problem:?}"))
}

fn roll(text: &str, seed: u32) -> Roll {
    parse(text).roll(&mut Seed(seed).stream(0))
}

#[test]
fn refusals_name_the_fault_and_its_place() {
    for (text, code, place) in [
        (" ", "empty", None),
        ("2d6+", "unfinished", Some(4)),
        ("２ｄ６²", "unexpected", Some(3)),
        ("(2d6", "unclosed", Some(0)),
        ("2d6[fire", "unclosed", Some(3)),
        ("2d6)", "stray-bracket", Some(3)),
        (&"(".repeat(100), "too-deep", Some(20)),
        ("(99999*99999)d8", "count", Some(0)),
        ("6000d6+6000d6", "count", Some(7)),
        ("(1-2)d6", "count", Some(0)),
        ("1D0", "sides", Some(2)),
        ("d", "bare-d", Some(0)),
        ("(1d4)d6", "not-constant", Some(0)),
        ("5b6>=1d4", "not-constant", Some(5)),
        ("99999999999999999999d6", "overflow", Some(0)),
        ("d999999999*d999999999", "overflow", Some(10)),
        ("1d6/(1d6-3)", "divides-by-zero", Some(3)),
        ("1d4r<=4", "endless-reroll", Some(3)),
        ("3d1!", "endless-explosion", Some(3)),
        ("1d6r<6!", "endless-explosion", Some(3)),
        ("1000d1000!>1", "too-many-throws", Some(9)),
        ("d1000000r<1000000", "too-many-throws", Some(8)),
        ("3d6kh2!", "modifier-order", Some(6)),
        ("4d6kh3kl1", "repeated-modifier", Some(6)),
        ("d66r11", "d66-modifier", Some(3)),
        ("9/1d6r1", "divisor-reroll", Some(5)),
        ("5d6cs", "count-condition", Some(5)),
        ("5b6", "pool-target", Some(0)),
        ("1+5b6>=4", "pool-target", Some(2)),
        ("1<1d6<5", "chained-test", Some(5)),
        ("3r6", "upward-roll", Some(1)),
        ("CC<=50", "game-command", Some(0)),
        ("{1d6,1d8}", "braces", Some(0)),
        ("1d6!p", "penetrating", Some(3)),
        ("4d6kh(1-2)", "count", Some(5)),
        ("4d6kh(1d2)", "not-constant", Some(5)),
        ("5b6>=?", "unexpected", Some(5)),
        ("2d6>=あ", "unexpected", Some(5)),
        ("4d6 kh3", "doubtful-comment", Some(4)),
        ("3d6r[<3]", "doubtful-label", Some(4)),
        ("2d6x2", "letter-x", Some(3)),
    ] {
        let problem = Expression::parse(text).expect_err(text);
        assert_eq!((problem.code(), problem.place()), (&*format!("dice-{code}"), place), "{text}");
    }
}

#[test]
fn spellings_become_canonical() {
    for (typed, canonical) in [
        ("s2d ー １ ２回目の攻撃", "S2D6-1 # ２回目の攻撃"),
        ("d% ≦ 50#目星", "1D100<=50 # 目星"),
        ("1d8 [Slash] × (1+2)d(2*4)", "1D8[Slash]*3D8"),
        ("4d6d1+3d6max+2d6min3", "4D6DL1+3D6KH1+2D6MIN3"),
        ("2d6!=7", "2D6<>7"),
        ("1d6!>=5", "1D6!>=5"),
        ("1d6! >= 5", "1D6! >= 5"),
        ("9/1d6r", "9/1D6R"),
        ("9/1d6rr", "9/1D6RR1"),
        ("d66s", "D66A"),
        ("2b6+3b10=>4+1", "2B6+3B10>=5"),
        ("4d6 # kh3", "4D6 # kh3"),
        ("4D6KH(1+2)", "4D6KH3"),
        ("5d6dl(4/2)dh(1)", "5D6DH1DL2"),
        ("２ｄ６＋１ ≧ ？ [回避]", "2D6+1>=? # [回避]"),
        ("1d6! > ?", "1D6! >?"),
        ("2d66p", "2D66P"),
    ] {
        assert_eq!(parse(typed).to_string(), canonical);
        assert_eq!(parse(canonical).to_string(), canonical);
    }
}

#[test]
fn a_spelling_that_would_not_read_back_is_refused() {
    // Found by fuzzing: 1D6 is longer than D6, and links hold the longer one.
    assert_eq!(Expression::parse(&["d6"; 126].join("+")).unwrap_err().code(), "dice-too-long");
    assert!(Expression::parse(&parse(&["d6"; 125].join("+")).to_string()).is_ok());
}

#[test]
fn a_roll_shows_its_working() {
    assert_eq!(roll("3+2d1-1d1", 0).sum, "(1 + 1) − 1 + 3 = 4");
    assert_eq!(roll("(2d1+1)*2>=7", 0).sum, "((1 + 1) + 1) × 2 >= 7 → 0");
    for seed in 0..200 {
        let Roll { total, terms, .. } = roll("4d6r1!dl1[a]+3d6!!cs>=7f1", seed);
        let (pool, counted) = (&terms[0].dice, &terms[1].dice);
        assert_eq!((terms[0].label.as_deref(), &terms[1].label), (Some("a"), &None));
        assert_eq!(pool.len(), 4 + pool.iter().filter(|die| die.exploded).count());
        assert!(pool.iter().all(|die| die.value > 1 && die.rerolled.iter().all(|&face| face == 1)));
        assert!(counted.iter().all(|die| die.value == die.faces.iter().sum::<i64>() && die.exploded == die.success));
        let kept: i64 = pool.iter().filter(|die| die.kept).map(|die| die.value).sum();
        assert_eq!(
            total,
            kept + counted.iter().map(|die| i64::from(die.success) - i64::from(die.failure)).sum::<i64>()
        );
    }
}

#[test]
fn an_undecided_target_leaves_the_total() {
    let open = parse("2D6>=?");
    assert_eq!((open.min(), open.max(), open.is_test()), (Some(2), Some(12), false));
}

#[test]
fn a_real_comment_is_kept_as_typed() {
    let comments = "攻撃|3回目|2ターン目|1人目の番|【目星】|SAN値チェック|パワー3|ダメージ|ゴブリン2|回復薬1個|PL1|(attack)|\
        attack|to hit|fire damage|Dex save|2nd try|round 2|Bob's re-roll|half-elf|red|fred|box 3|loot drop|keep watch|\
        discipline|adventure|for the goblin|damage!|🎲|Maxine|deed|high jump|A|【操縦+】";
    for comment in comments.split('|') {
        assert_eq!(parse(&format!("1D8+2 {comment}")).to_string(), format!("1D8+2 # {comment}"));
    }
    assert_eq!(parse("2d20kh1+5 with advantage").comment(), "with advantage");
    assert_eq!(parse("1d8[+1 sword]+1d6[炎] #1/1d3").to_string(), "1D8[+1 sword]+1D6[炎] # 1/1d3");
}

#[test]
fn what_may_belong_to_the_roll_is_refused_with_its_spelling() {
    for (typed, meant) in [
        ("3d6 x 10", "3D6*10"),
        ("3d6x10", "3D6*10"),
        ("3d6 X10 gold", "3D6*10 # gold"),
        ("3d6 ✕ 10", "3D6*10"),
        ("2 d6", "2D6"),
        ("2 d 6", "2D6"),
        ("２　Ｄ６＋３", "2D6+3"),
        ("1d 20", "1D20"),
        ("2d6 3", "2D6+3"),
        ("1d8 1d12", "1D8+1D12"),
        ("1d8 d12", "1D8+1D12"),
        ("1d8 and 1d6", "1D8+1D6"),
        ("1d8, 1d6", "1D8+1D6"),
        ("4d6 kh3", "4D6KH3"),
        ("4 d6 kh 3", "4D6KH3"),
        ("4d6 dl1+2", "4D6DL1+2"),
        ("3d6 !", "3D6!"),
        ("2d6 r1", "2D6R1"),
        ("2d6 ro<3", "2D6RO<3"),
        ("5d10 cs>=8", "5D10CS>=8"),
        ("5 b6>=4", "5B6>=4"),
        ("3d6 max", "3D6KH1"),
        ("1d8 fire + 2d6 cold", "1D8[fire]+2D6 # cold"),
        ("1d8 炎 2d6", "1D8[炎]+2D6"),
        ("1d20 attack +5", "1D20[attack]+5"),
        ("1d100 目星≦50", "1D100[目星]<=50"),
        ("1d20 adv", "2D20KH1"),
        ("1d20adv", "2D20KH1"),
        ("1d20+5 stealth with disadvantage", "2D20KL1+5 # stealth"),
        ("1d20 有利", "2D20KH1"),
        ("4d6+1 drop lowest", "4D6DL1+1"),
        ("4d6 keep highest 3", "4D6KH3"),
        ("4d6 best three", "4D6KH3"),
        ("2d6 reroll 1s", "2D6R1"),
        ("2d6 plus 3", "2D6+3"),
        ("2d6 たす3", "2D6+3"),
        ("2d6+1 2倍", "(2D6+1)*2"),
        ("2d6 7以上", "2D6>=7"),
        ("2d6 かける 10", "2D6*10"),
        ("2d20 high", "2D20KH1"),
        ("1d20 (adv)", "2D20KH1"),
        ("d66 a", "D66A"),
        ("1d6/2 C", "1D6/2C"),
        ("d 20", "1D20"),
        ("8d6 half", "8D6/2"),
        ("1d20+5 vs 15", "1D20+5>=15"),
        ("3d6r[<3]", "3D6R<3"),
        ("1d20[+5]", "1D20+5"),
        ("4d10cs>=7! 攻撃", "4D10!CS>=7 # 攻撃"),
        ("2d6攻撃", "2D6 # 攻撃"),
        ("4d6の上位3個", "4D6KH3"),
    ] {
        let refusal = Expression::parse(typed).expect_err(typed);
        let offered: Vec<String> = refusal.readings().iter().map(|it| parse(&it.text).to_string()).collect();
        assert_eq!(offered.first().map(String::as_str), Some(meant), "{typed}: {offered:?}");
    }
    for unclear in ["2 dice 3", "3#2d6", "2d6 3回", "2d6 twice", "4d6 大きい方から3つ", "2d6 ²", "2d6 ^2", "1d6 (1d4)"]
    {
        assert!(Expression::parse(unclear).is_err(), "{unclear}");
    }
}

#[test]
fn a_rule_with_no_one_spelling_is_never_a_comment() {
    let rules = "ふりなおし1回|振り直しあり|ゾロ目ならもう一回|6が出たらふり足す|同じ目は無視|好きなほうをえらぶ|真ん中の目|\
        偶数だけ|reroll once|ignore ones|sixes count twice|doubles go again|the middle one|if even";
    for rule in rules.split('|') {
        assert_eq!(Expression::parse(&format!("3d6 {rule}")).unwrap_err().code(), "dice-doubtful-comment", "{rule}");
        assert_eq!(parse(&format!("3d6 # {rule}")).comment(), rule);
    }
}

#[test]
fn dice_named_in_words_are_offered_their_notation() {
    for (typed, meant) in [
        ("サイコロ2個", "2D6"),
        ("さいころ", "1D6"),
        ("６面ダイス３個", "3D6"),
        ("1〜3のサイコロ", "1D3"),
        ("二つの8面サイコロ", "2D8"),
        ("Two dice", "2D6"),
        ("a 20-sided die", "1D20"),
    ] {
        assert_eq!(Expression::parse(typed).unwrap_err().readings()[0].text, meant);
    }
    for unclear in ["サイコロ2個の大きいほう", "サイコロ2個3個", "2個", "サイコロ2個+1"] {
        assert!(Expression::parse(unclear).unwrap_err().readings().is_empty(), "{unclear}");
    }
}

#[test]
fn stored_notation_keeps_the_meaning_that_it_had() {
    for (stored, notation, comment) in
        [("4d6 kh3", "4D6", "kh3"), ("2 d6", "2", "d6"), ("3#2d6", "3", "2d6"), ("3D6R1[<10]", "3D6R1[#<10]", "")]
    {
        let kept = parse(&Expression::respelt(stored));
        assert_eq!((&*kept.notation(), kept.comment()), (notation, comment));
    }
}

#[test]
fn a_part_changes_and_the_rest_stays() {
    let (count, sides, modifier) = (Some(3), Some(66), Some(-2));
    for (typed, changed) in [
        ("2+4d6!dl1-5 ok", "3D66P!DL1-2 # ok"),
        ("2d20kh1>=15", "3D66PKH2-2>=15"),
        ("1d8[slash]+1+2d6", "1D8[slash]+2D6-2"),
        ("5b6>=4", "3B66>=4"),
        ("4dF", "3DF-2"),
        ("d66a", "D66A-2"),
        ("7-1d6", "-3D66P-2"),
    ] {
        assert_eq!(parse(typed).with_parts(Parts { count, sides, modifier }), changed);
        assert_eq!(parse(changed).to_string(), changed);
    }
    assert_eq!((parse("1D66P").min(), parse("1D66").min()), (Some(1), Some(11)));
}

#[test]
fn keeping_three_of_four_is_dropping_the_lowest() {
    let all = [Variation::Advantage, Variation::Disadvantage, Variation::DropLowest, Variation::Exploding];
    let in_force = |text| all.map(|variation| parse(text).has(variation));
    assert_eq!(in_force("4d6kh3"), [false, false, true, false]);
    assert_eq!(in_force("3d6!kh2"), [true, false, false, true]);
    assert_eq!(parse("4d6kh3").toggled(Variation::DropLowest), Some(parse("4d6")));
    assert_eq!(parse("3d6").toggled(Variation::Advantage), None);
}

#[test]
fn emoji_signs_are_never_a_comment() {
    let read = |text: &str| asobi_dice::Expression::parse(text).map(|expression| expression.notation());
    for selector in ["", "\u{FE0E}", "\u{FE0F}"] {
        for (emoji, sign) in [('✖', '*'), ('➕', '+'), ('➖', '-'), ('➗', '/')] {
            assert_eq!(read(&format!("2d6 {emoji}{selector}2")).unwrap(), format!("2D6{sign}2"));
            assert!(read(&format!("2d6 fire {emoji}{selector}2")).is_err());
        }
        assert!(read(&format!("2d6 ✳{selector}2")).is_err());
        assert_eq!(read(&format!("2d6 ⚔{selector}")).unwrap(), "2D6");
    }
}
