//! What the height plot shows: the flight since the throw, a page at a time.

/// Eight seconds.
pub const STEPS_PER_PAGE: usize = 480;

/// The heights of the ball and its two ghosts, after each step of the current page.
#[derive(Clone)]
pub struct Heights {
    page: [[f32; 3]; STEPS_PER_PAGE],
    steps: usize,
}

impl Heights {
    pub fn starting_at(height: f64) -> Self {
        Self {
            page: [[height as f32; 3]; STEPS_PER_PAGE],
            steps: 0,
        }
    }

    pub fn push(&mut self, heights: [f64; 3]) {
        self.steps += 1;
        self.page[self.steps % STEPS_PER_PAGE] = heights.map(|height| height as f32);
    }

    /// The steps from the throw to the latest entry.
    pub fn steps(&self) -> usize {
        self.steps
    }

    pub fn is_page_full(&self) -> bool {
        (self.steps + 1).is_multiple_of(STEPS_PER_PAGE)
    }

    /// One body's heights on the current page.
    pub fn curve(&self, body: usize) -> impl Iterator<Item = f32> {
        self.page[..=self.steps % STEPS_PER_PAGE]
            .iter()
            .map(move |heights| heights[body])
    }
}
