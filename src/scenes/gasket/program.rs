//! The gasket's shaders.

/// A shader from files in `shaders/`. Both of its stages begin with `gasket_colour.glsl`.
macro_rules! program {
    ([$($vertex:literal),+], [$($fragment:literal),+]) => {
        $crate::frame::Shader {
            name: concat!($($vertex, " ",)+ "+" $(, " ", $fragment)+),
            vertex: $crate::frame::glsl!("gasket_colour.glsl", $($vertex),+),
            fragment: $crate::frame::glsl!("gasket_colour.glsl", $($fragment),+),
        }
    };
}
pub(super) use program;
