//! Solids as a list of numbers, which is how they pass from one module to the other.

use gasket_motion_document::Rgba;
use gasket_motion_document::solids::Solids;

#[cfg(feature = "_documents")]
pub fn write(solids: &Solids) -> Vec<f32> {
    let channels = |colour: Rgba| colour.0.map(f32::from);
    let (extent, camera) = (solids.extent, solids.camera);
    let vectors = [extent.base, camera.offset, solids.light];
    let mut numbers = vectors.map(|vector| vector.to_array()).concat();
    numbers.extend([extent.radius, extent.height]);
    numbers.extend([camera.turn, camera.tilt, camera.zoom]);
    numbers.extend([solids.has_ground.into(), solids.solids.len() as f32]);
    numbers.extend(extent.taper);
    for solid in &solids.solids {
        let vectors = [solid.placement.translation, solid.size, solid.largest];
        numbers.extend(vectors.map(|vector| vector.to_array()).as_flattened());
        numbers.extend(solid.placement.rotation.to_array());
        numbers.extend([
            solid.placement.scale,
            solid.opacity,
            solid.face as f32,
            (solid.kind as u8).into(),
        ]);
        numbers.push(solid.colours.len() as f32);
        numbers.extend(solid.colours.iter().copied().flat_map(channels));
        if let Some(mesh) = &solid.mesh {
            numbers.extend([
                mesh.columns as f32,
                mesh.grid[0],
                mesh.grid[1],
                mesh.line_width,
                mesh.draw,
            ]);
            numbers.extend([mesh.checker, mesh.line].map(channels).as_flattened());
            numbers.push(mesh.points.0.len() as f32);
            numbers.extend(mesh.points.0.iter().map(|&part| part as f32));
        }
    }
    numbers
}

#[cfg(feature = "_solids")]
pub fn read(numbers: &[f32]) -> Solids {
    use gasket_motion_document::solids::{Camera, Extent};

    let mut reader = reading::Reader(numbers.iter());
    let [base, offset, light] = reader.vectors();
    let [radius, height, turn, tilt, zoom, has_ground, count] = reader.take();
    let taper = reader.take();
    Solids {
        solids: (0..count as usize).map(|_| reader.solid()).collect(),
        extent: Extent {
            base,
            radius,
            height,
            taper,
        },
        camera: Camera {
            offset,
            turn,
            tilt,
            zoom,
        },
        light,
        has_ground: has_ground > 0.0,
    }
}

#[cfg(feature = "_solids")]
mod reading {
    use gasket_motion_document::Kind;
    use gasket_motion_document::solids::{Mesh, Points, Solid};
    use glam::{Quat, Vec3};

    use super::Rgba;
    use crate::motion::Transform;

    pub struct Reader<'a>(pub std::slice::Iter<'a, f32>);

    impl Reader<'_> {
        pub fn take<const N: usize>(&mut self) -> [f32; N] {
            std::array::from_fn(|_| self.0.next().copied().unwrap_or_default())
        }

        pub fn vectors(&mut self) -> [Vec3; 3] {
            std::array::from_fn(|_| self.take().into())
        }

        pub fn solid(&mut self) -> Solid {
            let ([translation, size, largest], rotation) =
                (self.vectors(), Quat::from_array(self.take()));
            let [scale, opacity, face, kind, colours] = self.take();
            let kind = Kind::ALL[kind as usize];
            Solid {
                kind,
                placement: Transform::new(translation, rotation, scale),
                size,
                largest,
                opacity,
                face: face as usize,
                colours: (0..colours as usize).map(|_| self.colour()).collect(),
                mesh: (kind == Kind::Mesh).then(|| self.mesh()),
            }
        }

        fn mesh(&mut self) -> Mesh {
            let [columns, across, along, line_width, draw] = self.take();
            let (checker, line, [count]) = (self.colour(), self.colour(), self.take());
            let points = self
                .0
                .by_ref()
                .take(count as usize)
                .map(|&part| part.into());
            Mesh {
                points: Points(points.collect()),
                columns: columns as usize,
                grid: [across, along],
                checker,
                line,
                line_width,
                draw,
            }
        }

        fn colour(&mut self) -> Rgba {
            Rgba(self.take().map(|channel| channel as u8))
        }
    }
}
