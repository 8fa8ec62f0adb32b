//! Any score as the data of the swim-lane inspector, `package/shared/timeline/`.

use super::Data;
use crate::motion::choreography::{Marker, Score, Span, SpanId, Tally};

/// The spans and markers. Spans refer to one another by their `id`.
pub fn outline(score: &Score) -> Data {
    outline_of(score.duration(), score.spans(), score.markers())
}

pub fn outline_of(duration: f64, spans: &[Span], markers: &[Marker]) -> Data {
    Data::record([
        ("duration", duration.into()),
        ("spans", Data::list(spans.iter().map(span))),
        ("markers", Data::list(markers.iter().map(marker))),
    ])
}

/// `[waiting, moving, done]` for each span of the [`outline`], at `time`.
pub fn tallies(score: &Score, time: f64) -> Data {
    let moment = score.at(time);
    Data::list(score.spans().iter().map(|span| tally(moment.tally(span))))
}

pub fn tally(tally: Tally) -> Data {
    Data::list([tally.waiting, tally.moving, tally.done].map(|count| count as f64))
}

fn span(span: &Span) -> Data {
    let id = |id: SpanId| id.number() as f64;
    Data::record([
        ("id", id(span.id()).into()),
        ("name", String::from(span.name()).into()),
        ("lane", span.lane().map(String::from).into()),
        ("start", span.start().into()),
        ("end", span.end().into()),
        ("parent", span.parent().map(id).into()),
        ("after", Data::list(span.after().iter().copied().map(id))),
    ])
}

fn marker(marker: &Marker) -> Data {
    Data::record([
        ("name", String::from(marker.name()).into()),
        ("lane", marker.lane().map(String::from).into()),
        ("time", marker.time().into()),
    ])
}
