/// One of nine places, numbered 0-8 row by row. Players see the labels 1-9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(pub(super) u8);

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    pub fn labelled(label: u8) -> Option<Self> {
        (1..=9).contains(&label).then(|| Self(label - 1))
    }

    pub const fn label(self) -> u8 {
        self.0 + 1
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> u8 {
        self.0 / 3
    }

    pub const fn column(self) -> u8 {
        self.0 % 3
    }
}

/// A set of cells, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(u16);

impl Cells {
    // An octal digit is a row.
    const ALL: Self = Self(0o777);
    pub const LINES: [Self; 8] = [
        Self(0o007),
        Self(0o070),
        Self(0o700),
        Self(0o111),
        Self(0o222),
        Self(0o444),
        Self(0o421),
        Self(0o124),
    ];

    pub const fn bits(self) -> u16 {
        self.0
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub const fn with(self, cell: Cell) -> Self {
        Self(self.0 | 1 << cell.0)
    }

    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn complement(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.contains(cell))
    }

    /// The winning lines that lie wholly in this set.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        (Self::LINES.into_iter()).filter(move |line| self.0 & line.0 == line.0)
    }

    pub fn has_line(self) -> bool {
        self.lines().next().is_some()
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), Self::with)
    }
}
