//! The Bevy UI nodes that show a piece.

use bevy::{
    ecs::system::SystemParam,
    input_focus::tab_navigation::TabIndex,
    picking::hover::Hovered,
    prelude::*,
    text::{EditableText, LineHeight, TextCursorStyle, TextEdit},
    ui::InteractionDisabled,
    ui_widgets::Button,
};

use super::{
    Area, Kind, Plate, Sheet, Style,
    buttons::ButtonFace,
    lettering::{self, Fonts, LINE_HEIGHT},
    piece::Piece,
};
use crate::window::{art::Textures, theme};

#[derive(SystemParam)]
pub(super) struct Spawner<'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    textures: Textures<'w>,
    fonts: Res<'w, Fonts>,
}

impl Spawner<'_, '_> {
    /// `origin` is the top left of its parent.
    pub(super) fn spawn(&mut self, piece: &Piece, origin: Vec2) -> Entity {
        let node = self.commands.spawn_empty().id();
        self.dress(node, piece, origin);
        if let Kind::Button(control, face) = &piece.kind {
            let face = (!face.0.is_empty()).then(|| self.face(face, piece.area.corner()));
            self.commands
                .entity(node)
                .insert((Button, Hovered(false), TabIndex(0)))
                .insert_if(InteractionDisabled, || !control.enabled)
                .insert_if(Pickable::IGNORE, || face.is_none())
                .add_children(face.as_slice());
        }
        if let Some(motion) = piece.motion {
            self.commands.entity(node).insert(motion);
        }
        node
    }

    /// Gives a node, new or used, the looks of `piece`.
    pub(super) fn dress(&mut self, node: Entity, piece: &Piece, origin: Vec2) {
        let area = piece.area.shifted(-origin.x, -origin.y);
        let tilt = UiTransform::from_rotation(Rot2::degrees(piece.tilt));
        self.commands.entity(node).insert((piece.clone(), placed(area), tilt));
        match &piece.kind {
            Kind::Plate(plate) => self.plate(node, area, *plate),
            Kind::Text(text, style) => self.text(node, area, text, *style),
            Kind::Picture(art, tint) => {
                self.image(node, |all| all.sprite(*art, area.size()).image, *tint)
            }
            Kind::Garden(thumbnail) => {
                self.image(node, |all| all.thumbnail(thumbnail, area.width), Color::WHITE);
            }
            Kind::Button(control, _) => {
                let rounded = Node { border_radius: BorderRadius::all(px(18)), ..placed(area) };
                let label = AccessibleLabel::new(&control.label);
                self.commands.entity(node).insert((control.clone(), rounded, label));
            }
            Kind::Field(text) => self.field(node, text),
        }
    }

    fn face(&mut self, face: &Sheet, origin: Vec2) -> Entity {
        let parts: Vec<Entity> =
            face.0.iter().map(|part| self.part_of_face(part, origin)).collect();
        let holder = (ButtonFace, placed(Area::default()), Pickable::IGNORE);
        self.commands.spawn(holder).add_children(&parts).id()
    }

    /// Bevy clicks only if press and release hit the same node, so the parts must let pointers through.
    pub(super) fn part_of_face(&mut self, part: &Piece, origin: Vec2) -> Entity {
        let node = self.spawn(part, origin);
        self.commands.entity(node).insert_recursive::<Children>(Pickable::IGNORE).id()
    }

    fn plate(&mut self, node: Entity, area: Area, plate: Plate) {
        let radius = plate.radius.min(area.size().min_element() / 2.0);
        let inner_radius = radius - plate.border;
        let mut node = self.commands.entity(node);
        node.insert((
            Node {
                border: UiRect::all(px(plate.border)),
                border_radius: BorderRadius::all(px(radius)),
                ..placed(area)
            },
            BorderColor::all(theme::INK),
        ));
        let Some(lip) = plate.lip else {
            node.insert(BackgroundColor(plate.fill));
            return;
        };
        let inside = Node { border_radius: BorderRadius::all(px(inner_radius)), ..default() };
        let foot = 2.0 * inner_radius + Plate::LIP;
        if area.height > 2.0 * foot {
            // Only where it shows, since a large card is much of what a slow GPU has to fill.
            let strip = Node {
                position_type: PositionType::Absolute,
                bottom: px(0),
                left: px(0),
                right: px(0),
                height: px(foot),
                ..inside.clone()
            };
            node.with_child((strip, BackgroundColor(lip)));
        } else {
            node.insert(BackgroundColor(lip));
        }
        let top = Node { flex_grow: 1.0, margin: UiRect::bottom(px(Plate::LIP)), ..inside };
        node.with_child((top, BackgroundColor(plate.fill)));
    }

    fn text(&mut self, node: Entity, area: Area, text: &str, style: Style) {
        let fitted = lettering::fit(text, style, area.size());
        let written = fitted.area_within(area);
        self.commands.entity(node).insert((
            Node { width: auto(), height: auto(), ..placed(written) },
            Text(fitted.lines.join("\n")),
            TextLayout::new(style.justify, LineBreak::NoWrap),
            LineHeight::RelativeToFont(LINE_HEIGHT),
            self.fonts.font(fitted.style),
            TextColor(style.colour),
        ));
        // Bevy blends in linear light, which makes dark lettering spindly. Drawn twice, it has its weight.
        if style.colour.luminance() < 0.5 && style.colour.is_fully_opaque() {
            self.commands
                .entity(node)
                .insert(TextShadow { offset: Vec2::ZERO, color: style.colour });
        } else {
            self.commands.entity(node).remove::<TextShadow>();
        }
    }

    fn image(
        &mut self,
        node: Entity,
        find: impl FnOnce(&mut Textures) -> Handle<Image>,
        tint: Color,
    ) {
        let image = ImageNode::new(find(&mut self.textures));
        self.commands.entity(node).insert(image.with_color(tint).with_mode(NodeImageMode::Stretch));
    }

    fn field(&mut self, node: Entity, text: &str) {
        let mut field = EditableText::new(text);
        field.queue_edit(TextEdit::SelectAll);
        self.commands.entity(node).insert((
            field,
            TextLayout::no_wrap(),
            self.fonts.font(Style::bold(20.0)),
            TextColor(theme::INK),
            TextCursorStyle { color: theme::INK, selection_color: theme::GOLD, ..default() },
            TabIndex(0),
        ));
    }
}

fn placed(area: Area) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(area.x),
        top: px(area.y),
        width: px(area.width),
        height: px(area.height),
        ..default()
    }
}
