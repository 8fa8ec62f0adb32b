//! Format 2, for long logs: `2~`, then `NAME_COUNT~` for each kind of input that occurs, where `COUNT`
//! is how many numbers it has. The [coded](super::arithmetic) columns follow, and a checksum.
//!
//! The columns are the inputs' kinds; their times in ticks; and for each kind, each of its numbers.
//! A column of numbers begins with its decimal places, and holds the numbers without their point. If
//! that would change one of them, it holds their bits instead.

use super::{
    arithmetic::{Coder, Numbers, Reader, Writer},
    checks::{after, declared_input},
};
use crate::{
    motion::{Ticks, simulation::MAX_INPUTS},
    scenes::{Definition, Error, Input},
};

pub const VERSION: &str = "2";
/// In hexadecimal digits, which no program takes for punctuation after a link.
const CHECKSUM_LENGTH: usize = 4;
/// In the place of a number of decimal places, this says that a column holds bits.
const RAW_BITS: u64 = 16;
/// A column holds its numbers, their differences, or the differences of those.
const ORDERS: u64 = 3;
/// A column refers to this many of its different values by their position in a list.
const MAX_KNOWN: usize = 255;

/// Opening a link runs the scene through its inputs, and a few characters can stand for thousands.
/// So the pauses between them may add up to this much, with none counting for more than
/// [`LONGEST_MOTION`], after which every scene is at rest or needs no steps.
const MAX_BUSY_TIME: Ticks = Ticks(24 * 3600 * Ticks::PER_SECOND);
const LONGEST_MOTION: Ticks = Ticks(600 * Ticks::PER_SECOND);

/// An input's name, and how many numbers it has.
type Kind<'a> = (&'a str, usize);

/// The log as text, unless it would take too long to open.
pub fn write(inputs: &[(Ticks, Input)]) -> Option<String> {
    if !opens_quickly(inputs) {
        return None;
    }
    let mut kinds: Vec<Kind> = Vec::new();
    let mut kind_column = Vec::with_capacity(inputs.len());
    for (_, input) in inputs {
        let kind = (&*input.name, input.numbers().len());
        let index = kinds.iter().position(|known| *known == kind);
        kind_column.push(index.unwrap_or(kinds.len()) as i64);
        kinds.extend(index.is_none().then_some(kind));
    }
    let mut writer = Writer::new();
    code_one(&mut writer, inputs.len() as u64);
    write_column(&mut writer, &kind_column);
    write_column(
        &mut writer,
        &Vec::from_iter(inputs.iter().map(|(time, _)| time.0)),
    );
    let mut text = format!("{VERSION}~");
    for &(name, count) in &kinds {
        text += &format!("{name}_{count}~");
        let of_kind = |input: &&Input| input.name == name && input.numbers().len() == count;
        let inputs = inputs.iter().map(|(_, input)| input).filter(of_kind);
        for place in 0..count {
            let numbers = inputs.clone().map(|input| input.numbers()[place]);
            write_numbers(&mut writer, &Vec::from_iter(numbers));
        }
    }
    text += &writer.finish();
    Some(format!("{text}{}", checksum(&text)))
}

pub fn read(text: &str, scene: &Definition) -> Result<Vec<(Ticks, Input)>, Error> {
    let (checked, _) = text
        .split_at_checked(text.len().saturating_sub(CHECKSUM_LENGTH))
        .filter(|&(checked, sum)| checksum(checked) == sum)
        .ok_or_else(|| Error("the inputs are damaged; perhaps the link was cut short".into()))?;
    let inputs = read_checked(checked, scene)
        .ok_or_else(|| Error(format!("the inputs are damaged, or not for {}", scene.name)))?;
    if !opens_quickly(&inputs) {
        return Err(Error("the inputs cover more than a day of motion".into()));
    }
    Ok(inputs)
}

fn read_checked(text: &str, scene: &Definition) -> Option<Vec<(Ticks, Input)>> {
    let (header, digits) = text.rsplit_once('~')?;
    let reader = &mut Reader::new(digits);
    let length = code_one(reader, 0);
    let length = (length <= MAX_INPUTS as u64).then_some(length as usize)?;
    let (kind_column, times) = (read_column(reader, length)?, read_column(reader, length)?);

    let mut inputs = vec![None; length];
    for (index, kind) in (0..).zip(header.split('~').skip(1)) {
        let (name, count) = kind.split_once('_')?;
        let count = count
            .parse()
            .ok()
            .filter(|&count| count <= Input::MAX_NUMBERS)?;
        let rows = Vec::from_iter((0..length).filter(|&row| kind_column[row] == index));
        // This also ends a header that goes on for ever.
        rows.first()?;
        let columns: Option<Vec<_>> = (0..count)
            .map(|_| read_numbers(reader, rows.len()))
            .collect();
        let columns = columns?;
        for (position, &row) in rows.iter().enumerate() {
            let numbers = Vec::from_iter(columns.iter().map(|column| column[position]));
            inputs[row] = Some(declared_input(scene, name, &numbers)?);
        }
    }
    let mut time = Ticks::ZERO;
    let in_order = |(ticks, input): (i64, Option<Input>)| {
        time = after(time, ticks.checked_sub(time.0)?)?;
        Some((time, input?))
    };
    times.into_iter().zip(inputs).map(in_order).collect()
}

fn opens_quickly(inputs: &[(Ticks, Input)]) -> bool {
    let pause = |pair: &[(Ticks, Input)]| (pair[1].0 - pair[0].0).min(LONGEST_MOTION).0;
    inputs.windows(2).map(pause).sum::<i64>() <= MAX_BUSY_TIME.0
}

/// FNV-1a, folded to 16 bits.
fn checksum(text: &str) -> String {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = text.bytes().fold(0x811c_9dc5, mix);
    format!("{:0CHECKSUM_LENGTH$x}", (hash ^ hash >> 16) as u16)
}

fn write_numbers(writer: &mut Writer, numbers: &[f64]) {
    let without_point = |places| {
        let whole = |&number: &f64| {
            let whole = (number * scale(places)).round() as i64;
            (with_point(whole, places).to_bits() == number.to_bits()).then_some(whole)
        };
        Some((places, numbers.iter().map(whole).collect::<Option<_>>()?))
    };
    let bits = || numbers.iter().map(|number| number.to_bits() as i64);
    let (places, column): (u64, Vec<i64>) = (0..RAW_BITS)
        .find_map(without_point)
        .unwrap_or_else(|| (RAW_BITS, bits().collect()));
    code_one(writer, places);
    write_column(writer, &column);
}

fn read_numbers(reader: &mut Reader, length: usize) -> Option<Vec<f64>> {
    let places = Some(code_one(reader, 0)).filter(|&places| places <= RAW_BITS)?;
    let column = read_column(reader, length)?.into_iter();
    Some(column.map(|whole| with_point(whole, places)).collect())
}

fn with_point(whole: i64, places: u64) -> f64 {
    match places {
        RAW_BITS => f64::from_bits(whole as u64),
        _ => whole as f64 / scale(places),
    }
}

/// Exact, so that every machine reads the same numbers.
fn scale(places: u64) -> f64 {
    10_u64.pow(places as u32) as f64
}

/// Writes the order of differences that comes out shortest, then those differences.
fn write_column(writer: &mut Writer, column: &[i64]) {
    let mut differences = column.to_vec();
    let attempt = |order| {
        let mut attempt = writer.clone();
        code_one(&mut attempt, order);
        code_values(&mut attempt, &mut differences);
        for index in (1..differences.len()).rev() {
            differences[index] = differences[index].wrapping_sub(differences[index - 1]);
        }
        attempt
    };
    if let Some(shortest) = (0..ORDERS).map(attempt).min_by_key(Writer::length) {
        *writer = shortest;
    }
}

fn read_column(reader: &mut Reader, length: usize) -> Option<Vec<i64>> {
    let order = Some(code_one(reader, 0)).filter(|&order| order < ORDERS)?;
    let mut column = vec![0; length];
    code_values(reader, &mut column)?;
    for _ in 0..order {
        for index in 1..length {
            column[index] = column[index].wrapping_add(column[index - 1]);
        }
    }
    Some(column)
}

/// Codes each value as its position among those seen before, from 1, or as 0 and then the value.
/// Frames and sliders repeat a few large steps, and this makes them small numbers.
fn code_values(coder: &mut dyn Coder, values: &mut [i64]) -> Option<()> {
    let (mut positions, mut literals) = (Numbers::new(), Numbers::new());
    let mut known = Vec::new();
    for value in values {
        let position = known.iter().position(|known| known == value);
        match positions.code(coder, position.map_or(0, |index| index as u64 + 1)) {
            0 => {
                // The sign goes to the lowest bit, which keeps a small negative number short.
                let folded = literals.code(coder, (*value << 1 ^ *value >> 63) as u64);
                *value = (folded >> 1) as i64 ^ -((folded & 1) as i64);
                known.extend((known.len() < MAX_KNOWN).then_some(*value));
            }
            position => *value = *known.get(usize::try_from(position - 1).ok()?)?,
        }
    }
    Some(())
}

/// A number that has nothing to learn from others.
fn code_one(coder: &mut dyn Coder, number: u64) -> u64 {
    Numbers::new().code(coder, number)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{seeded::seeded, session::built_in};

    #[test]
    fn a_short_link_cannot_ask_for_days_of_steps() {
        let throws = |seconds: i64| {
            let time = |index| Ticks(index * seconds * Ticks::PER_SECOND);
            Vec::from_iter((0..200).map(|index| (time(index), Input::new("throw", &[]))))
        };
        assert!(write(&throws(400)).is_some());
        assert_eq!(write(&throws(500)), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 100, ..seeded(2) })]

        #[test]
        fn any_log_is_read_back_exactly(
            entries in prop::collection::vec(
                (
                    prop_oneof![0..3_i64, 0..Ticks::PER_SECOND, 0..1_i64 << 50],
                    prop::collection::vec(
                        prop_oneof![
                            (-999..999).prop_map(|whole| f64::from(whole) / 100.0),
                            prop::num::f64::NORMAL | prop::num::f64::SUBNORMAL | prop::num::f64::NEGATIVE,
                        ],
                        0..=Input::MAX_NUMBERS,
                    ),
                ),
                0..60,
            ),
        ) {
            let mut time = Ticks::ZERO;
            let inputs = Vec::from_iter(entries.iter().map(|(delay, numbers)| {
                time += Ticks(*delay);
                (time, Input::new("throw", numbers))
            }));
            prop_assert_eq!(read(&write(&inputs).unwrap(), &built_in("ball").unwrap()), Ok(inputs));
        }

        #[test]
        fn any_digits_are_refused_or_give_a_log_in_order(
            text in "2~((throw|gravity|run)_[0-5]~){0,3}[A-Za-z0-9_é-]{0,40}",
        ) {
            if let Ok(inputs) = read(&format!("{text}{}", checksum(&text)), &built_in("ball").unwrap()) {
                prop_assert!(inputs.is_sorted_by_key(|(time, _)| *time));
            }
        }
    }
}
