//! What the dice give, in pictures, with the roll in play lit up.

use crate::{
    rules::{Outcome, Total},
    window::{
        art::Art,
        ui::{Area, Plate, Sheet, Size, Style, theme::*},
    },
    words::{Words, outcome_key, say},
};

/// A grid, or one row where `area` is a strip. `winning` totals wear a crown.
pub(super) fn draw(
    sheet: &mut Sheet,
    mut area: Area,
    words: &Words,
    rolled: Option<Total>,
    winning: &[Total],
) {
    let cells: Vec<Area> = if area.height > 110.0 {
        let columns = if area.width > 1.8 * area.height { 3 } else { 2 };
        area.grid(columns, 6 / columns, 7.0).collect()
    } else {
        let shares = Outcome::ALL.map(|outcome| 2.1 + outcome.totals().count() as f32 * 1.1);
        let unit = (area.width - 5.0 * 3.0) / shares.iter().sum::<f32>();
        shares.map(|share| area.cut_left(share * unit, 3.0)).into()
    };
    for (cell, outcome) in cells.into_iter().zip(Outcome::ALL) {
        let lit = rolled.map(Outcome::of) == Some(outcome);
        let mut room =
            sheet.plate(cell, if lit { Plate::LIT } else { Plate::WELL }).inset(2.0, 3.0);
        // The help has far more room than the play screen.
        let zoom = (cell.height / 105.0).min(cell.width / 120.0).max(1.0);
        let totals: Vec<Total> = outcome.totals().collect();
        numbers(
            sheet,
            room.cut_top((room.height * 0.3).clamp(18.0, 24.0 * zoom), 0.0),
            &totals,
            rolled,
        );
        if room.height > 40.0 && room.width > 90.0 {
            let style = if lit { Style::bold } else { Style::plain }(Size::nearest(14.0 * zoom));
            let label = say!(words, "roll-table-cell", outcome = outcome_key(outcome));
            sheet.text(room.cut_bottom(18.0 * zoom, 0.0), label, style.centred());
        }
        sheet.icons(room.at_most(room.width, 48.0 * zoom), &Art::icons(outcome));
        if totals.iter().any(|total| winning.contains(total)) {
            let side = (cell.height * 0.34).min(28.0);
            sheet
                .icon(
                    Area::new(cell.right() - side - 1.0, room.bottom() - side, side, side),
                    Art::IconCrown,
                )
                .tilted(14.0);
        }
    }
}

fn numbers(sheet: &mut Sheet, area: Area, totals: &[Total], rolled: Option<Total>) {
    let style = Style::bold(Size::nearest(area.height * 0.7)).centred();
    let row = area.at_most(totals.len() as f32 * (area.height * 1.35), area.height);
    let width = |total: Total| style.width_of(&total.to_string());
    for (index, (cell, &total)) in row.grid(totals.len(), 1, 0.0).zip(totals).enumerate() {
        let lit = rolled == Some(total);
        if index > 0 && cell.width > 24.0 {
            let to_the_middle = (width(totals[index - 1]) - width(total)) / 4.0;
            let dot = Area::around(cell.at(0.0, 0.5), 3.0, 3.0).shifted(to_the_middle, 0.0);
            sheet.plate(dot, Plate::flat(INK));
        }
        if lit {
            sheet.plate(cell.centred(area.height + 1.0, area.height), Plate::flat(INK).round());
        }
        sheet.text(cell, total, style.coloured(if lit { WHITE } else { INK }));
    }
}
