//! Finds the name that a user probably meant.

/// Longer than any of the library's own names.
const MAX_LETTERS: usize = 32;

/// Words that a designer may guess, and the names that they mean.
const SYNONYMS: [(&str, &str); 5] = [
    ("floor", "layer"),
    ("floors", "layers"),
    ("levels", "layers"),
    ("size", "width"),
    ("loops", "braid"),
];

/// The known name that takes the fewest edits to reach, apart from case and separators, unless
/// the given one stands for another or is the start of it.
pub(crate) fn nearest<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> &'a str {
    let known = known.into_iter();
    let distance = |&name: &&str| {
        let shared = letters(given).zip(letters(name));
        let prefix = shared.take_while(|(a, b)| a == b).count();
        let is_meant = SYNONYMS.contains(&(given, name)) || prefix == letters(given).count();
        // A name that starts as the given one does beats one that is merely as long.
        (
            !is_meant,
            edit_distance(given, name) as isize - prefix as isize,
        )
    };
    known.min_by_key(distance).unwrap_or_default()
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    let letters = name.chars().filter(|letter| !"_- ".contains(*letter));
    letters
        .map(|letter| letter.to_ascii_lowercase())
        .take(MAX_LETTERS)
}

/// Levenshtein's, one row at a time.
fn edit_distance(from: &str, to: &str) -> usize {
    let mut row: [usize; MAX_LETTERS + 1] = std::array::from_fn(|column| column);
    for ours in letters(from) {
        let mut diagonal = row[0];
        row[0] += 1;
        for (column, theirs) in letters(to).enumerate() {
            let changed = diagonal + usize::from(ours != theirs);
            diagonal = row[column + 1];
            row[column + 1] = changed.min(diagonal + 1).min(row[column] + 1);
        }
    }
    row[letters(to).count()]
}
