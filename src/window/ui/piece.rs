//! What a screen is made of, as plain data.

use bevy::prelude::*;

use super::{Area, Motion, Style, Toy, theme::*};
use crate::{
    rules::Creature,
    window::{
        art::{Art, Thumbnail},
        state::{Intent, intent::Nav},
    },
};

/// Pieces from back to front.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub(crate) struct Sheet(pub(crate) Vec<Piece>);

#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Piece {
    pub(crate) area: Area,
    pub(crate) kind: Kind,
    pub(super) motion: Option<Motion>,
    /// How far its motion has got, if that does not go by the big board's beat.
    pub(super) progress: Option<f32>,
    /// Clockwise, in degrees.
    pub(crate) tilt: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    Plate(Plate),
    /// Dims what is behind a dialog. A press outside the card that it holds closes the dialog.
    Backdrop(Area),
    Text(String, Style),
    Picture(Art, Color),
    Garden(Thumbnail),
    /// Its face moves with it as it is hovered and pressed.
    Button(Control, Sheet),
    /// The one text field, with what it holds at first.
    Field(String),
}

#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Control {
    pub(crate) intent: Intent,
    pub(crate) label: String,
    pub(crate) enabled: bool,
    /// It takes the keyboard's focus when it appears.
    pub(crate) primary: bool,
}

/// A rounded rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Plate {
    pub(crate) fill: Color,
    pub(crate) radius: f32,
    pub(crate) border: f32,
    /// A darker bottom edge and a shadow, for something that stands up from the lawn.
    pub(crate) lip: Option<Color>,
}

impl Plate {
    pub(crate) const CARD: Self = Self::raised(CREAM, CREAM_LIP);
    pub(crate) const GOLD: Self = Self::raised(GOLD, GOLD_LIP);

    pub(crate) const WOOD: Self = Self::raised(WOOD, WOOD_LIP).rounded(10.0);
    pub(crate) const WELL: Self = Self::flat(PARCHMENT);
    pub(crate) const KEY: Self = Self::flat(WHITE).outlined();
    pub(crate) const LIT: Self = Self::flat(GOLD).outlined();
    pub(crate) const LIP: f32 = 5.0;

    pub(crate) const fn raised(fill: Color, lip: Color) -> Self {
        Self { fill, radius: 18.0, border: 2.5, lip: Some(lip) }
    }

    pub(crate) const fn flat(fill: Color) -> Self {
        Self { fill, radius: 13.0, border: 0.0, lip: None }
    }

    pub(crate) const fn outlined(self) -> Self {
        Self { border: 2.0, ..self }
    }

    pub(crate) const fn rounded(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    pub(crate) const fn round(self) -> Self {
        self.rounded(f32::MAX)
    }
}

impl Piece {
    pub(crate) fn moving(&mut self, motion: Motion) -> &mut Self {
        self.motion = Some(motion);
        self
    }

    pub(crate) fn tilted(&mut self, degrees: f32) -> &mut Self {
        self.tilt = degrees;
        self
    }

    pub(crate) fn tinted(&mut self, colour: Color) -> &mut Self {
        if let Kind::Picture(_, tint) = &mut self.kind {
            *tint = colour;
        }
        self
    }

    pub(crate) fn primary(&mut self) -> &mut Self {
        if let Kind::Button(control, _) = &mut self.kind {
            control.primary = true;
        }
        self
    }

    /// Fades a picture, or a button that would do nothing.
    pub(crate) fn faded_if(&mut self, faded: bool) -> &mut Self {
        match &mut self.kind {
            _ if !faded => {}
            Kind::Text(_, style) => style.colour.set_alpha(0.55),
            Kind::Picture(_, tint) => tint.set_alpha(0.55),
            Kind::Button(control, face) => {
                control.enabled = false;
                for piece in &mut face.0 {
                    piece.faded_if(true);
                }
            }
            Kind::Plate(_) | Kind::Backdrop(_) | Kind::Garden(_) | Kind::Field(_) => {}
        }
        self
    }
}

impl Sheet {
    pub(crate) fn add(&mut self, area: Area, kind: Kind) -> &mut Piece {
        self.0.push_mut(Piece { area, kind, motion: None, progress: None, tilt: 0.0 })
    }

    /// Whatever `draw` adds has moved this far, from 0 to 1, whatever the big board is showing.
    pub(crate) fn at_own_pace(&mut self, progress: f32, draw: impl FnOnce(&mut Self)) {
        let first: usize = self.0.len();
        draw(self);
        for piece in &mut self.0[first..] {
            piece.progress = piece.motion.and(Some(progress));
        }
    }

    /// The soil of the garden that was drawn last.
    pub(crate) fn last_soil(&self) -> Option<Area> {
        Some(self.0.iter().rfind(|piece: &&Piece| matches!(piece.kind, Kind::Garden(_)))?.area)
    }

    /// Where that creature is drawn largest, among the pictures whose middles are `within`.
    pub(crate) fn largest_face(&self, face: Creature, within: Area) -> Option<Area> {
        let is_it =
            |piece: &&Piece| matches!(piece.kind, Kind::Picture(art, _) if art.depicts(face));
        let areas = self.pieces().into_iter().filter(is_it).map(|piece: &Piece| piece.area);
        areas
            .filter(|area: &Area| within.contains(area.centre()))
            .max_by(|a: &Area, b: &Area| a.width.total_cmp(&b.width))
    }

    /// What a press at `point` would ask for.
    pub(crate) fn intent_at(&self, point: Vec2) -> Option<Intent> {
        let mut front_first = self.0.iter().rev().filter(|piece| piece.area.contains(point));
        front_first.find_map(|piece| match &piece.kind {
            Kind::Button(control, _) => control.enabled.then_some(control.intent),
            Kind::Backdrop(card) => (!card.contains(point)).then_some(Nav::Close.into()),
            _ => None,
        })
    }

    /// The front one. A small toy is hit from a finger's width round it.
    pub(crate) fn toy_at(&self, point: Vec2) -> Option<Toy> {
        self.0.iter().rev().find_map(|Piece { area, motion, .. }| match *motion {
            Some(Motion::Toy(toy)) => {
                let reach = (area.size() * vec2(0.7, 1.0)).max(Vec2::splat(FINGER));
                area.centred(reach.x, reach.y).contains(point).then_some(toy)
            }
            _ => None,
        })
    }

    pub(crate) fn area_of_toy(&self, toy: Toy) -> Option<Area> {
        let is_it = |piece: &&Piece| piece.motion == Some(Motion::Toy(toy));
        self.0.iter().find(is_it).map(|piece: &Piece| piece.area)
    }

    /// Whether `point` is on the dimmed screen round a dialog.
    pub(crate) fn is_backdrop_at(&self, point: Vec2) -> bool {
        self.0
            .iter()
            .any(|piece| matches!(piece.kind, Kind::Backdrop(card) if !card.contains(point)))
    }

    /// Every piece, those on buttons too.
    pub(crate) fn pieces(&self) -> Vec<&Piece> {
        let with_face = |piece| match piece {
            &Piece { kind: Kind::Button(_, ref face), .. } => [vec![piece], face.pieces()].concat(),
            _ => vec![piece],
        };
        self.0.iter().flat_map(with_face).collect()
    }
}
