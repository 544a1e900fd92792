//! Rows of figures, as aligned text or as CSV.

use unicode_width::UnicodeWidthStr;

use crate::report::printable;

/// CSV has this many more decimals than the screen.
const MORE_DECIMALS: usize = 2;
const GAP: &str = "  ";

pub struct Column {
    /// For CSV.
    name: String,
    /// For the screen. Neighbours in one group share its heading.
    group: &'static str,
    title: String,
    /// `None` for text.
    decimals: Option<usize>,
    /// Whether the screen has it too.
    pub is_shown: bool,
}

impl Column {
    pub fn text(name: &str, title: &str) -> Self {
        Self { decimals: None, ..Self::number(name, "", title, 0) }
    }

    pub fn number(name: &str, group: &'static str, title: &str, decimals: usize) -> Self {
        Self {
            name: name.into(),
            group,
            title: title.into(),
            decimals: Some(decimals),
            is_shown: true,
        }
    }
}

pub enum Cell {
    Text(String),
    Number(f64),
}

pub struct Sheet {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Cell>>,
}

impl Sheet {
    pub fn text(&self) -> String {
        let shown: Vec<_> = self.columns.iter().enumerate().filter(|(_, it)| it.is_shown).collect();
        let mut lines = vec![String::new(); 2 + self.rows.len()];
        for group in shown.chunk_by(|a, b| a.1.group == b.1.group) {
            let mut blocks: Vec<_> =
                group.iter().map(|&(at, column)| self.block(at, column)).collect();
            let heading = group[0].1.group;
            let width = blocks.iter().map(|block| block[0].width() + GAP.len()).sum::<usize>();
            let spare = (heading.len() + GAP.len()).saturating_sub(width);
            blocks[0].iter_mut().for_each(|cell| cell.insert_str(0, &" ".repeat(spare)));
            lines[0] += &format!("{heading:>0$}{GAP} ", width + spare - GAP.len());
            for (row, line) in lines.iter_mut().skip(1).enumerate() {
                blocks.iter().for_each(|block| line.extend([&block[row], GAP]));
                line.push(' ');
            }
        }
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    /// A column's title and cells, all of one width.
    fn block(&self, at: usize, column: &Column) -> Vec<String> {
        let cells = self.rows.iter().map(|row| match &row[at] {
            Cell::Text(text) => printable(text),
            Cell::Number(number) => rounded(*number, column.decimals.unwrap_or_default()),
        });
        let cells: Vec<_> = [column.title.clone()].into_iter().chain(cells).collect();
        let width = cells.iter().map(|cell| cell.width()).max().unwrap_or_default();
        let padded = |cell: &String| {
            let padding = " ".repeat(width - cell.width());
            if column.decimals.is_some() { padding + cell } else { cell.clone() + &padding }
        };
        cells.iter().map(padded).collect()
    }

    pub fn csv(&self) -> String {
        let mut csv = csv::Writer::from_writer(Vec::new());
        let field = |(cell, column): (&Cell, &Column)| match cell {
            Cell::Text(text) => kept_as_text(&printable(text)),
            Cell::Number(number) => {
                let digits = rounded(*number, column.decimals.unwrap_or_default() + MORE_DECIMALS);
                digits.trim_end_matches('0').trim_end_matches('.').into()
            }
        };
        // It writes to memory, and every row has a cell for each column.
        _ = csv.write_record(self.columns.iter().map(|column| &column.name));
        self.rows
            .iter()
            .for_each(|row| _ = csv.write_record(row.iter().zip(&self.columns).map(field)));
        let text = String::from_utf8_lossy(&csv.into_inner().unwrap_or_default()).into_owned();
        // Without the mark, Excel takes UTF-8 for the system's own code page.
        if text.is_ascii() { text } else { format!("\u{feff}{text}") }
    }
}

/// With no sign on a zero.
fn rounded(number: f64, decimals: usize) -> String {
    let digits = format!("{number:.decimals$}");
    if digits.parse() == Ok(0.0) { digits.replace('-', "") } else { digits }
}

/// An apostrophe goes before whatever a spreadsheet might take for a formula, a number, a date or a
/// truth value: `=A1`, `5.56`, `1E5`, `AUG-3`, `true`. `9mm` and `P90` need none.
fn kept_as_text(text: &str) -> String {
    const NOT_PLAIN: &str = "january february march april may june july august september october \
                             november december true false";
    let is_plain = |word: &str| match word.len() {
        0 => false,
        1 | 2 => {
            text.starts_with(char::is_alphabetic) || word.len() == 2 && !matches!(word, "am" | "pm")
        }
        _ => !NOT_PLAIN.split(' ').any(|it| it.starts_with(word)),
    };
    let has_plain_word = text.to_lowercase().split(|it: char| !it.is_alphabetic()).any(is_plain);
    let starts_well = text.starts_with(|it: char| it.is_alphanumeric() || "(./_".contains(it));
    // In some countries a semicolon starts a new cell.
    let text = text.replace(';', ",");
    if starts_well && has_plain_word { text } else { format!("'{text}") }
}
