//! The latest entries of an endless series.

/// The last `N` values pushed. They are stored in place, so a checkpoint is a plain copy.
#[derive(Clone, Copy)]
pub struct Recent<T, const N: usize> {
    values: [T; N],
    next: usize,
    len: usize,
}

impl<T: Copy + Default, const N: usize> Recent<T, N> {
    pub fn new() -> Self {
        Self {
            values: [T::default(); N],
            next: 0,
            len: 0,
        }
    }

    pub fn push(&mut self, value: T) {
        self.values[self.next] = value;
        self.next = (self.next + 1) % N;
        self.len = N.min(self.len + 1);
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// From the oldest to the newest.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = T> + ExactSizeIterator {
        (N - self.len..N).map(|index| self.values[(self.next + index) % N])
    }
}
