//! Writes a display list as SVG, which makes no request and holds no script.

use std::fmt::Write;

use kurbo::{Affine, Size};

use crate::display::{Brush, Cells, DisplayList, Form, Item, Layer, Line, Mark, Spread, Stroke};
use crate::images::Image;
use crate::text::{Align, Family};
use crate::theme::{Rgba, Theme};
use crate::values::path_data;

/// What an SVG file holds besides its display list.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// The [pictures](crate::Document::images) that the list names. One that is missing is left out.
    pub images: &'a [Image],
    /// Its name, for a screen reader.
    pub title: &'a str,
    /// A style sheet, such as the `@font-face` rules of its fonts.
    pub style: &'a str,
    /// A `data:` URL of a picture of the solids, which this crate does not draw.
    pub solids: Option<&'a str>,
}

/// The text of the file.
#[must_use]
pub fn write(list: &DisplayList, options: &Options) -> String {
    let mut writer = Writer {
        svg: String::new(),
        theme: list.theme,
        options,
        ids: 0,
        pictures: Vec::new(),
    };
    let size = extent(list.size);
    let Size { width, height } = list.size;
    writer.line(format_args!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" stroke-linejoin="round">"#
    ));
    for (tag, text) in [("title", options.title), ("style", options.style)] {
        if !text.is_empty() {
            writer.line(format_args!("<{tag}>{}</{tag}>", escaped(text)));
        }
    }
    if let Some(colour) = list.background {
        writer.line(format_args!(
            "<rect {size}{}/>",
            colour_of("fill", "fill-opacity", colour)
        ));
    }
    if let Some(url) = options.solids {
        writer.line(format_args!(r#"<image {size} href="{}"/>"#, escaped(url)));
    }
    writer.items(&list.items);
    writer.svg + "</svg>\n"
}

struct Writer<'a> {
    svg: String,
    theme: Theme,
    options: &'a Options<'a>,
    ids: usize,
    /// Those that have been written, each with its size.
    pictures: Vec<(usize, Size)>,
}

impl Writer<'_> {
    fn line(&mut self, text: std::fmt::Arguments) {
        let _ = writeln!(self.svg, "{text}");
    }

    fn new_id(&mut self) -> String {
        self.ids += 1;
        format!("gasket-{}", self.ids)
    }

    fn items(&mut self, items: &[Item]) {
        for item in items {
            match item {
                Item::Mark(mark) => self.mark(mark),
                Item::Layer(layer) => self.layer(layer),
            }
        }
    }

    fn layer(&mut self, layer: &Layer) {
        let mut attributes = opacity("opacity", layer.opacity);
        if let Some(clip) = &layer.clip {
            let (id, data) = (self.new_id(), path_data(&clip.path, &number));
            self.line(format_args!(
                r#"<clipPath id="{id}"><path d="{data}"/></clipPath>"#
            ));
            attributes += &format!(r#" clip-path="url(#{id})""#);
        }
        self.line(format_args!("<g{attributes}>"));
        self.items(&layer.items);
        self.line(format_args!("</g>"));
    }

    fn mark(&mut self, mark: &Mark) {
        let place = transform(mark.transform) + &opacity("opacity", mark.opacity);
        let fill = mark
            .fill
            .as_ref()
            .map_or(r#" fill="none""#.into(), |fill| self.brush("fill", fill));
        let paint = fill
            + &mark
                .stroke
                .as_ref()
                .map(|stroke| self.stroke(stroke))
                .unwrap_or_default();
        match &mark.form {
            Form::Circle(radius) => self.line(format_args!(
                r#"<circle r="{}"{paint}{place}/>"#,
                number(*radius)
            )),
            Form::Rect(size) => self.line(format_args!("<rect {}{paint}{place}/>", centred(*size))),
            Form::Path(curves) => self.line(format_args!(
                r#"<path d="{}"{paint}{place}/>"#,
                path_data(&curves.path, &number)
            )),
            Form::Text(line) => self.text(line, &(paint + &place)),
            Form::Cells(cells, size) => self.cells(cells, *size, &place),
            Form::Image(name, size) => self.image(name, *size, &place),
        }
    }

    /// A picture's file is written once, however many shapes of one size show it.
    fn image(&mut self, name: &str, size: Size, place: &str) {
        let images = self.options.images;
        let Some(index) = images.iter().position(|image| image.name == name) else {
            return;
        };
        let known = self
            .pictures
            .iter()
            .position(|&known| known == (index, size));
        let id = known.unwrap_or(self.pictures.len());
        if known.is_none() {
            self.pictures.push((index, size));
            let (size, url) = (centred(size), escaped(&images[index].url));
            self.line(format_args!(
                r#"<defs><image id="gasket-picture-{id}" {size} preserveAspectRatio="none" href="{url}"/></defs>"#
            ));
        }
        self.line(format_args!(
            r##"<use href="#gasket-picture-{id}"{place}/>"##
        ));
    }

    fn stroke(&mut self, stroke: &Stroke) -> String {
        let mut attributes = self.brush("stroke", &stroke.brush)
            + &format!(r#" stroke-width="{}""#, number(stroke.width));
        if stroke.has_round_ends() {
            attributes += r#" stroke-linecap="round""#;
        }
        if let Some(dash) = &stroke.dash {
            let [on, off, offset] = [dash.on, dash.off, dash.offset].map(number);
            attributes +=
                &format!(r#" stroke-dasharray="{on} {off}" stroke-dashoffset="{offset}""#);
        }
        attributes
    }

    fn brush(&mut self, name: &str, brush: &Brush) -> String {
        let gradient = match brush {
            Brush::Plain(colour) => return colour_of(name, &format!("{name}-opacity"), *colour),
            Brush::Gradient(gradient) => gradient,
        };
        let (tag, place) = match gradient.spread {
            Spread::Linear(from, to) => (
                "linearGradient",
                numbers(&[("x1", from.x), ("y1", from.y), ("x2", to.x), ("y2", to.y)]),
            ),
            Spread::Radial(centre, radius) => (
                "radialGradient",
                numbers(&[("cx", centre.x), ("cy", centre.y), ("r", radius)]),
            ),
        };
        let id = self.new_id();
        self.line(format_args!(
            r#"<{tag} id="{id}" gradientUnits="userSpaceOnUse" {place}>"#
        ));
        for (index, &stop) in gradient.stops.iter().enumerate() {
            let offset = number(index as f64 / (gradient.stops.len() - 1) as f64);
            self.line(format_args!(
                r#"<stop offset="{offset}"{}/>"#,
                colour_of("stop-color", "stop-opacity", stop)
            ));
        }
        self.line(format_args!("</{tag}>"));
        format!(r#" {name}="url(#{id})""#)
    }

    fn text(&mut self, line: &Line, attributes: &str) {
        let anchor = match line.align {
            Align::Center => "middle",
            side if (side == Align::Right) == line.is_right_to_left => "start",
            _ => "end",
        };
        let mut style = format!(
            r#"font-family="{}" font-size="{}" text-anchor="{anchor}""#,
            families(line.font.family),
            Line::EM
        );
        for (is_on, attribute) in [
            (line.font.bold, r#" font-weight="bold""#),
            (line.font.italic, r#" font-style="italic""#),
            (line.is_right_to_left, r#" direction="rtl""#),
        ] {
            style += if is_on { attribute } else { "" };
        }
        let hidden = |part: &str| match part {
            "" => String::new(),
            _ => format!(r#"<tspan visibility="hidden">{}</tspan>"#, escaped(part)),
        };
        let (before, after) = (
            hidden(&line.text[..line.shown.start]),
            hidden(&line.text[line.shown.end..]),
        );
        let shown = escaped(&line.text[line.shown.clone()]);
        self.line(format_args!(
            r#"<text {style} text-rendering="geometricPrecision" xml:space="preserve"{attributes}>{before}{shown}{after}</text>"#
        ));
    }

    /// A rectangle for each run of one colour.
    fn cells(&mut self, cells: &Cells, size: Size, place: &str) {
        let colours: Vec<_> = cells.colours(self.theme).collect();
        let (columns, rows) = (cells.columns, colours.len() / cells.columns);
        self.line(format_args!(
            r#"<g{place}><svg {} viewBox="0 0 {columns} {rows}" preserveAspectRatio="none" shape-rendering="crispEdges">"#,
            centred(size)
        ));
        for (y, row) in colours.chunks(columns).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(PartialEq::eq) {
                let (width, fill) = (run.len(), colour_of("fill", "fill-opacity", run[0]));
                self.line(format_args!(
                    r#"<rect x="{x}" y="{y}" width="{width}" height="1"{fill}/>"#
                ));
                x += width;
            }
        }
        self.line(format_args!("</svg></g>"));
    }
}

/// A drawing program ignores the fonts in the file, but may have them under their makers' names.
fn families(family: Family) -> String {
    let own_name = ["Noto Sans", "Noto Serif", "Roboto Mono"][family as usize];
    family.css().replace(", ", &format!(", '{own_name}', "))
}

/// With about eight significant digits, which is more than a viewer keeps.
fn number(number: f64) -> String {
    let decimals = (7.0 - number.abs().log10().floor()).clamp(0.0, 9.0);
    let scale = 10_f64.powi(decimals as i32);
    ((number * scale).round() / scale + 0.0).to_string()
}

fn numbers(named: &[(&str, f64)]) -> String {
    let attributes = named
        .iter()
        .map(|&(name, value)| format!(r#"{name}="{}""#, number(value)));
    attributes.collect::<Vec<_>>().join(" ")
}

fn extent(size: Size) -> String {
    numbers(&[("width", size.width), ("height", size.height)])
}

fn centred(size: Size) -> String {
    numbers(&[("x", -size.width / 2.0), ("y", -size.height / 2.0)]) + " " + &extent(size)
}

fn transform(transform: Affine) -> String {
    format!(
        r#" transform="matrix({})""#,
        transform.as_coeffs().map(number).join(" ")
    )
}

fn opacity(name: &str, opacity: f64) -> String {
    if opacity < 1.0 {
        format!(r#" {name}="{}""#, (opacity * 1e4).round() / 1e4)
    } else {
        String::new()
    }
}

/// Drawing programs do not all read a colour with its alpha in it.
fn colour_of(name: &str, alpha_name: &str, colour: Rgba) -> String {
    format!(
        r#" {name}="{}"{}"#,
        colour.hex(),
        opacity(alpha_name, colour.alpha())
    )
}

fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            // XML has no way to write most of these.
            ..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}
