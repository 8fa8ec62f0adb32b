//! Sizes at which a quadratic cost would take minutes.

use gasket_motion_engine::choreography::{Cast, ScoreBuilder, Span};
use proptest::prelude::*;

use super::at;
use super::random::seeded;

#[test]
fn the_spans_under_way_are_found_among_very_many() {
    const SPANS: u32 = 100_000;
    let score = Cast::new().record(async |stage| {
        let steps = async {
            for _ in 0..SPANS {
                stage.span("step", stage.wait(1.0)).await;
            }
        };
        stage.span("all", steps).await;
    });
    let score = score.unwrap();
    for step in (0..SPANS).step_by(3) {
        let spans = score.at(f64::from(step) + 0.5).spans();
        assert!(
            spans
                .map(|span| span.id().number())
                .eq([0, u64::from(step) + 1])
        );
    }
}

#[test]
fn each_of_very_many_waiters_hears_its_own_signal() {
    const WAITERS: u32 = 30_000;
    let mut show = Cast::new().perform(async |stage| {
        stage
            .all((0..WAITERS).map(|number| stage.signal(number.to_string())))
            .await;
    });
    for number in 0..WAITERS {
        show.send(number.into(), (WAITERS - 1 - number).to_string())
            .unwrap();
    }
    show.at(WAITERS.into()).unwrap();
    assert_eq!(
        (show.score().duration(), show.missed().count()),
        (f64::from(WAITERS - 1), 0)
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_spans_under_way_are_those_that_a_plain_search_finds(
        spans in prop::collection::vec((0..3_u8, prop::option::weighted(0.9, 0..20_u8)), 0..70),
    ) {
        let (mut builder, mut start) = (ScoreBuilder::new(), 0.0);
        let mut ends = Vec::new();
        for (gap, length) in spans {
            start += f64::from(gap);
            let id = builder.open_span("", None, None, &[], at(start)).unwrap();
            ends.extend(length.map(|length| (id, at(start + f64::from(length)))));
            if gap == 0 {
                ends.drain(..).for_each(|(id, end)| builder.close_span(id, end));
            }
        }
        let score = builder.score();
        for time in (0..100).map(f64::from) {
            let plain = score.spans().iter().filter(|span| span.start() <= time && time < span.end());
            prop_assert!(score.spans_at(time).map(Span::id).eq(plain.map(Span::id)));
        }
    }
}
