//! Easings as people type and paste them.

use gasket_motion_engine::{EaseFamily, Easing, ParseError, ParseErrorKind, StepPosition};

use crate::{Outcome, easing, refusal};

fn fault(text: &str) -> ParseError {
    refusal(text.parse::<Easing>())
}

#[test]
fn letter_case_spaces_comments_and_a_final_semicolon_do_not_matter() -> Outcome {
    let cubic = Easing::ease_in_out(EaseFamily::Cubic);
    for (text, expected) in [
        ("EASE-IN-OUT", Easing::EASE_IN_OUT),
        ("easeinoutcubic", cubic.clone()),
        ("\t EaseInOutCUBIC ;\r\n", cubic),
        ("Cubic-Bezier( .25 ,.1,\n+0.25 , 1e0 );", Easing::EASE),
        (
            "\u{feff}cubic-bezier(0.25,\u{a0}0.1,\u{a0}0.25,\u{a0}1)\u{200b}",
            Easing::EASE,
        ),
        ("cubic-bezier(0,0,0.58,1) /* ease-out */", Easing::EASE_OUT),
        (
            "STEPS(4, Jump-Both)",
            Easing::steps(4, StepPosition::JumpBoth)?,
        ),
    ] {
        assert_eq!(easing(text), expected, "{text}");
    }
    Ok(())
}

#[test]
fn a_decimal_comma_is_pointed_out() {
    for text in [
        "cubic-bezier(0,25, 0,1, 0,25, 1)",
        "cubic-bezier(0,25, 0.1, 0.25, 1)",
        "cubic-bezier(0,25 0,1 0,25 1)",
        "linear(0, 1 12,5%, 1)",
    ] {
        let message = fault(text).to_string();
        assert!(message.contains("0.5, not 0,5"), "{text}: {message}");
    }
    assert!(
        !fault("cubic-bezier(0.1,0.2,0.3)")
            .to_string()
            .contains("0,5")
    );
}

#[test]
fn an_invalid_easing_says_where_and_why() {
    for (text, offset, reason) in [
        ("", 0, "but the text ends"),
        ("  wobble", 2, "use linear, ease,"),
        ("ease-in-out-cubic", 0, "did you mean easeInOutCubic?"),
        ("easeOutBounse", 0, "did you mean easeOutBounce?"),
        ("cubicBezier(0, 0, 1, 1)", 0, "did you mean cubic-bezier()?"),
        ("steps (4)", 0, "must follow at once"),
        ("ease ease", 5, "nothing more"),
        ("/*é*/ ease 🙂", 11, "nothing more"),
        ("cubic-bezier(0, 0, 1)", 20, "four numbers"),
        (
            "cubic-bezier(0, 0, 1.5, 1)",
            19,
            "x2 must be from 0 to 1, but is 1.5",
        ),
        ("cubic-bezier(0, 0, 50%, 1)", 19, "found a percentage"),
        ("steps(2.5)", 6, "a whole number"),
        ("steps(0)", 6, "1 or more"),
        ("steps(1, jump-none)", 6, "2 or more with jump-none"),
        ("steps(2, middle)", 9, "jump-start"),
        ("linear(1)", 8, "a second stop"),
        ("linear(0, 10% 1 20%)", 16, "before it or after it"),
        ("linear(0, calc(1 + 5%))", 17, "cannot be combined"),
    ] {
        let error = fault(text);
        assert_eq!(
            (error.offset(), error.kind()),
            (offset, ParseErrorKind::Invalid),
            "{text}: {error}"
        );
        let message = error.to_string();
        assert!(message.contains(reason), "{text}: {message}");
        assert!(message.contains(&format!("at character {}", offset + 1)));
    }
}

#[test]
fn only_calculations_are_refused_as_unsupported() {
    for text in [
        "steps(sibling-index())",
        "linear(0, sin(1))",
        "linear(0, calc(1px / 1em))",
    ] {
        assert_eq!(fault(text).kind(), ParseErrorKind::Unsupported, "{text}");
    }
}
