//! Rules in words as people write them. Each is shown by its takes up to 12, with `+` if it allows more.

use asobi_rules::TakeRule;

fn shown(rule: &TakeRule) -> String {
    let takes = rule.takes(2000);
    let small = takes.iter().filter(|&&take| take <= 12).map(u32::to_string);
    small.chain(takes.iter().any(|&take| take > 12).then(|| "+".to_owned())).collect::<Vec<_>>().join(" ")
}

/// The rule, the readings on offer between bars, or the refusal's code and place.
fn outcome(text: &str) -> String {
    match TakeRule::parse(text) {
        Ok(rule) => shown(&rule),
        Err(problem) if problem.readings().is_empty() => format!("{} at {}", problem.code(), problem.place().unwrap()),
        Err(problem) => problem.readings().iter().map(|reading| outcome(&reading.text)).collect::<Vec<_>>().join(" | "),
    }
}

/// Each line is an outcome, then the texts that should give it, with `;` between them.
fn assert_outcomes(table: &str) {
    let mut wrong = Vec::new();
    for (expected, texts) in table.lines().filter_map(|line| line.trim().split_once(" = ")) {
        let outcomes = texts.split("; ").map(|text| (text, outcome(text)));
        wrong.extend(
            outcomes.filter(|(_, got)| got != expected).map(|(text, got)| format!("{text} gave {got}, not {expected}")),
        );
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn everyday_wording_is_read() {
    assert_outcomes(
        "1 2 = ひとつかふたつ; いっこかにこ; 一個または二個; one or two stones at a time; 1つか2つのどちらか; 3より少ない数
         1 2 3 = 1回に3個まで; 一度に1〜3個の石を取ることができます。; 最大で3個; max: 3; 最大：3個; a maximum of 3
         1 2 3 = 3 stones max; between 1 and 3; 1個、2個、3個まで; 1から3の間; 1...3; 1個から最大3個まで
         1 2 3 = You may take 1, 2, or 3 stones.; 取れるのは1〜3個です; not more than 3; 1〜3（個）; 4個以上は取れない
         1 4 = 1個か4個取れます; either 1 or 4; 1個取るか、4個取る
         2 3 = one of 2, 3; any of 2, 3; (2 or 3 or 7) but at most 5
         1 2 3 5 7 9 11 + = 奇数 2; 2と奇数; 奇数と素数
         2 3 4 5 = 最低2個から最大5個まで; min 2 max 5
         12 = 十二個; twelve
         1 3 5 = 7より小さい奇数; 奇数（5個まで）; 奇数（1〜5）; 奇数で5個まで; 5以下の奇数（1、3、5）; odd but not more than 5
         1 3 5 = odd numbers from 1 to 5; up to 5, odd; odd and up to 5; 1, 3, …, 5; 奇数（ただし5個まで）; 奇数、ただし1〜5個
         1 3 5 7 9 11 + = 1個以上の奇数個（1、3、5……）; 奇数個（1、3、5、…）; 1,3,5,...; 1, 3, 5 etc.; any odd number; 1個、3個、5個など
         1 2 3 7 8 9 10 11 12 + = 3以下、7以上; 1-3, 7+; 1〜3 7以上; 4〜6以外; up to 3 or at least 7
         1 2 4 8 + = 1, 2, 4, 8, …; powers of two
         2 3 5 7 11 + = 2、3、5、7、…
         1 4 7 10 + = 1、4、7、…個
         1 2 3 5 10 = 1〜3、5、10; 5以下の素数か1か10
         1 2 3 5 = 5個か3個まで
         1 2 3 4 5 6 7 8 9 10 11 12 + = 1,500個まで; up to 1,000",
    );
}

#[test]
fn an_exception_reaches_as_far_as_makes_sense() {
    assert_outcomes(
        "1 2 5 7 9 11 + = 2個か、3以外の奇数; 2 or odd except 3; 3以外の奇数か2
         1 3 5 7 11 + = 1個か、2以外の素数; 1 or (primes except 2)
         1 5 7 9 11 + = 3個をのぞく奇数; 奇数、3以外; 奇数（3以外）; 3でない奇数; odd but 3; odd but not 3; 奇数、3は取れない
         1 7 9 11 + = 3と5以外の奇数; 3か5以外の奇数; odd except 3 and 5; odd, not 3 or 5; 奇数、ただし3と5は取れない
         1 2 4 5 = 1〜5のうち3以外; 5個まで、ただし3個はだめ; 1〜5、3以外; 1〜5（3を除く）; up to 5 except 3; 3以外で5個まで
         1 2 4 6 = 1〜6のうち3と5以外; 1-6 except 3, 5
         1 2 4 5 6 7 8 9 10 11 12 + = any but 3; all except 3; any number but 3; 3以外なら何個でも
         1 5 7 9 = odd except 3, up to 9; 9以下の奇数、ただし3以外
         1 5 7 11 + = 3の倍数以外の奇数; odd except multiples of 3",
    );
}

#[test]
fn two_plausible_readings_are_a_question() {
    assert_outcomes(
        "1 3 5 | 1 2 3 4 5 = 1個、3個、5個まで
         1 2 3 4 | 2 4 = 2個か4個まで
         2 3 4 6 8 9 10 12 + | 2 3 6 9 12 + = 2か3の倍数; multiples of 3 or 2
         1 2 3 4 5 7 9 + | 1 2 3 4 5 7 9 = squares or primes up to 10
         1 2 3 5 7 9 11 + | 3 5 7 11 + = odd and prime
         1 2 3 4 5 7 9 11 + | 1 3 5 = odd, 1-5
         1 5 7 9 11 + | 1 2 5 7 9 11 + = odd except 3 or 2
         1 2 3 4 5 7 9 11 + | 1 2 3 5 | 1 2 3 5 7 9 11 + = odd or 2 up to 5; odd or 2, up to 5
         1 2 3 4 5 6 8 10 12 + | 1 2 4 | 1 2 4 5 6 8 10 12 + = even or 1 up to 5; even or 1, up to 5
         1 3 5 | 1 3 5 10 = 奇数、ただし5個まで、または10個
         1 2 3 4 5 6 7 8 9 10 11 12 + | 1 + = 1-1,500; up to 1,500
         3 5 7 11 + | 1 3 5 7 11 + = 1と2以外の素数",
    );
}

#[test]
fn what_is_not_understood_is_refused_where_it_stands() {
    assert_outcomes(
        "take-unreadable at 0 = 半分まで; 2万5000; or 3; 以外
         take-unreadable at 1 = 2の奇数; 1); 2+3
         take-unreadable at 2 = 奇数3個; 1個も2個も
         take-unreadable at 3 = 5, 3-1
         take-unreadable at 4 = any 2 stones
         take-unfinished at 2 = (1
         take-idle at 0 = 1 or all
         take-idle at 8 = from 1, 3, 4
         take-no-pattern at 4 = 2,4,…
         take-no-pattern at 8 = 1,2,5,9,…
         take-other-examples at 2 = 奇数（2、4、6、…）",
    );
}
