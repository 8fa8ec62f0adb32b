//! The pictures that a document holds. Each is a `data:` URL, so showing one makes no request.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::error::{Error, Result, quoted, within};
use crate::limits::{MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS, MAX_IMAGES};

/// A picture's file.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    /// What an image's `source` calls it.
    pub name: String,
    /// A PNG, JPEG, WebP or SVG file, in base64.
    pub url: Arc<str>,
}

impl Image {
    /// The bytes of its file, and the pixels that decoding it would take.
    fn cost(&self) -> Option<(usize, usize)> {
        let (format, base64) = self
            .url
            .strip_prefix("data:image/")?
            .split_once(";base64,")?;
        let bytes = BASE64_STANDARD.decode(base64).ok()?;
        // An SVG has no pixels until it is drawn. The others are known by their bytes, as a browser knows them.
        let pixels = match format {
            "svg+xml" => 0,
            "png" | "jpeg" | "webp" => {
                let size = imagesize::blob_size(&bytes).ok()?;
                size.width.saturating_mul(size.height)
            }
            _ => return None,
        };
        Some((bytes.len(), pixels))
    }
}

pub fn check(images: &[Image]) -> Result<()> {
    within(images.len(), MAX_IMAGES, "pictures")?;
    let (mut bytes, mut pixels) = (0, 0_usize);
    for image in images {
        let (own_bytes, own_pixels) = image.cost().ok_or_else(|| {
            let name = quoted(&image.name);
            Error(format!(
                "the picture {name} is not a PNG, JPEG, WebP or SVG file in a data: URL"
            ))
        })?;
        (bytes, pixels) = (bytes + own_bytes, pixels.saturating_add(own_pixels));
    }
    within(bytes, MAX_IMAGE_BYTES, "bytes of pictures")?;
    within(pixels, MAX_IMAGE_PIXELS, "pixels in the pictures")
}
