//! Shows a document on a 2D canvas, and exports its frames.

use std::cell::RefCell;

use gasket_motion_document::display::Line;
use gasket_motion_document::kurbo::{Point, Size, Vec2};
use gasket_motion_document::solids::Solids;
use gasket_motion_document::{self as document, DisplayList, FIELD, Playback, Viewport, svg};
use glam::{UVec2, Vec3};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::painter::Painter;
use super::pen::{Pen, context_of};
use super::solids::SolidsModule;
use crate::frame::{Theme, View};
use crate::paint::solids::camera_of;
use crate::scenes::Error;
use crate::session::Session;
use crate::web::convert::{property, thrown};
use crate::web::screen::{CONTEXT_LOST, Screen, TOO_LARGE, buffer_size};

pub struct DocumentScreen {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    painter: Painter,
    solids: Option<SolidsModule>,
    /// The canvas that an export is drawing on, and the frame that it holds.
    export: Option<(HtmlCanvasElement, DisplayList)>,
    /// What a screen reader was last given.
    reading: String,
}

impl DocumentScreen {
    pub fn new(canvas: HtmlCanvasElement) -> Result<Self, Error> {
        Ok(Self {
            context: context_of(&canvas)?,
            canvas,
            painter: Painter::default(),
            solids: None,
            export: None,
            reading: String::new(),
        })
    }

    /// `options` may have `transparent` and `captions`.
    fn list(
        &self,
        session: &Session,
        size: Size,
        theme: Theme,
        options: &JsValue,
    ) -> Result<DisplayList, Error> {
        let pen = RefCell::new(Pen::new(self.context.clone(), Vec2::ZERO));
        let measure = |font, text: &str| {
            pen.borrow_mut().write_in(font);
            pen.borrow().width_of(text) / Line::EM
        };
        Ok(playback(session)?.display_list(&Viewport {
            size,
            theme: theme.pick(document::Theme::Light, document::Theme::Dark),
            transparent: flag(options, "transparent").unwrap_or(false),
            captions: flag(options, "captions").unwrap_or(true),
            measure: Some(&measure),
            project: Some(&|solids, point| projected(solids, point, size)),
        }))
    }

    /// The picture of a list's solids for a file, which would be wrong for ever without them.
    fn solids_in_full(&self, list: &DisplayList) -> Result<Option<HtmlCanvasElement>, Error> {
        let Some((solids, module)) = list.solids.as_ref().zip(self.solids.as_ref()) else {
            return Ok(None);
        };
        match module.draw(solids, list, false)? {
            _ if module.is_lost() => Err(Error(CONTEXT_LOST.into())),
            false => Err(Error(TOO_LARGE.into())),
            true => Ok(Some(module.canvas.clone())),
        }
    }
}

impl Screen for DocumentScreen {
    fn size(&self) -> UVec2 {
        buffer_size(&self.canvas)
    }

    fn watched_canvas(&self) -> &HtmlCanvasElement {
        &self.canvas
    }

    fn is_lost(&self) -> bool {
        self.solids.as_ref().is_some_and(SolidsModule::is_lost)
    }

    fn equip(&mut self, source: &JsValue) -> Result<(), Error> {
        match property(source, "SolidsCanvas") {
            Some(_) if self.solids.is_some() => {}
            Some(class) => {
                self.solids = Some(SolidsModule::new(class.unchecked_ref(), &self.canvas)?)
            }
            None => self.solids = None,
        }
        self.painter.images = property(source, "images").map(JsCast::unchecked_into);
        // Another picture may have the same name.
        self.export = None;
        Ok(())
    }

    fn draw(&mut self, session: &mut Session, view: &View, is_rough: bool) -> Result<(), Error> {
        if self.is_lost() {
            return Ok(());
        }
        let size = Size::new(view.size.x.into(), view.size.y.into());
        let list = self.list(session, size, view.theme, &JsValue::UNDEFINED)?;
        let mut picture = None;
        if let (Some(solids), Some(module)) = (&list.solids, &self.solids) {
            module.draw(solids, &list, is_rough)?;
            picture = Some(&module.canvas);
        }
        self.painter
            .paint(&self.context, &list, picture)
            .map_err(thrown)?;
        // While it plays, a count would change this in every frame.
        let reading = (!session.playing())
            .then(|| playback(session).map(Playback::reading))
            .transpose()?;
        if let Some(reading) = reading.filter(|reading| *reading != self.reading) {
            self.canvas
                .set_attribute("aria-description", &reading)
                .map_err(thrown)?;
            self.reading = reading;
        }
        Ok(())
    }

    fn export(
        &mut self,
        session: &mut Session,
        theme: Theme,
        canvas: &HtmlCanvasElement,
        options: &JsValue,
    ) -> Result<bool, Error> {
        let list = self.list(
            session,
            Size::new(canvas.width().into(), canvas.height().into()),
            theme,
            options,
        )?;
        let is_unchanged = || {
            self.export
                .as_ref()
                .is_some_and(|(known, drawn)| known == canvas && *drawn == list)
        };
        if flag(options, "skipUnchanged") == Some(true) && is_unchanged() {
            return Ok(false);
        }
        self.export = None;
        let solids = self.solids_in_full(&list)?;
        self.painter
            .paint(&context_of(canvas)?, &list, solids.as_ref())
            .map_err(thrown)?;
        self.export = Some((canvas.clone(), list));
        Ok(true)
    }

    fn end_export(&mut self, canvas: &HtmlCanvasElement) {
        self.export.take_if(|(known, _)| known == canvas);
    }

    fn svg(&mut self, session: &Session, theme: Theme, options: &JsValue) -> Result<String, Error> {
        let side = |name, otherwise| {
            property(options, name)
                .and_then(|side| side.as_f64())
                .unwrap_or(otherwise)
        };
        let size = Size::new(side("width", FIELD.width), side("height", FIELD.height));
        let list = self.list(session, size, theme, options)?;
        let solids = self
            .solids_in_full(&list)?
            .map(|canvas| canvas.to_data_url())
            .transpose()
            .map_err(thrown)?;
        let style = property(options, "style").and_then(|style| style.as_string());
        let document = playback(session)?.document();
        let options = svg::Options {
            images: document.images(),
            title: &document.name,
            style: style.as_deref().unwrap_or_default(),
            solids: solids.as_deref(),
        };
        Ok(svg::write(&list, &options))
    }
}

impl Drop for DocumentScreen {
    fn drop(&mut self) {
        self.canvas.remove_attribute("aria-description").ok();
    }
}

fn playback(session: &Session) -> Result<&Playback, Error> {
    session
        .scene()
        .playback()
        .ok_or_else(|| Error("this module shows only documents".into()))
}

fn flag(options: &JsValue, name: &str) -> Option<bool> {
    property(options, name)?.as_bool()
}

/// The pixel at which a point among the solids shows.
fn projected(solids: &Solids, point: Vec3, size: Size) -> Point {
    let size = glam::dvec2(size.width, size.height).as_vec2();
    let seen = camera_of(solids)
        .eye_and_projection(size)
        .1
        .project_point3(point);
    Point::new(
        (size.x * (1.0 + seen.x) / 2.0).into(),
        (size.y * (1.0 - seen.y) / 2.0).into(),
    )
}
