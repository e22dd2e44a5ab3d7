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
    Area, Kind, Letters, Plate, Size, Style, Viewport,
    buttons::ButtonFace,
    piece::Piece,
    text::{LINE_HEIGHT, fonts::Fonts, lettering},
    textures::Textures,
    theme,
};
use crate::window::ui::text::Supply;

/// Where a piece's node goes.
#[derive(Clone, Copy)]
pub(super) struct Parent {
    pub(super) node: Entity,
    /// Its top left.
    origin: Vec2,
    /// Bevy clicks only if press and release hit the same node, so a button's face lets pointers through.
    pickable: Pickable,
}

impl Parent {
    pub(super) fn layer(node: Entity) -> Self {
        Self { node, origin: Vec2::ZERO, pickable: Pickable::default() }
    }

    pub(super) fn face(node: Entity, button: &Piece) -> Self {
        Self { node, origin: button.area.corner(), pickable: Pickable::IGNORE }
    }

    /// Every node starts with these, since each further mix of components costs Bevy memory.
    fn child(self, node: Node) -> impl Bundle {
        (ChildOf(self.node), self.pickable, node)
    }
}

#[derive(SystemParam)]
pub(super) struct Spawner<'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    textures: Textures<'w>,
    fonts: Res<'w, Fonts>,
    pub(super) letters: ResMut<'w, Letters>,
    viewport: Res<'w, Viewport>,
}

impl Spawner<'_, '_> {
    pub(super) fn spawn(&mut self, piece: &Piece, parent: Parent) -> Entity {
        let node = self.commands.spawn((parent.child(default()), piece.clone())).id();
        self.restyle(node, piece, parent);
        match &piece.kind {
            Kind::Button(control, face) => {
                if !face.0.is_empty() {
                    let holder = Parent::face(node, piece).child(placed(Area::default()));
                    let holder =
                        Parent::face(self.commands.spawn((holder, ButtonFace)).id(), piece);
                    for part in &face.0 {
                        self.spawn(part, holder);
                    }
                }
                self.commands
                    .entity(node)
                    .insert_if(InteractionDisabled, || !control.enabled)
                    .insert_if(Pickable::IGNORE, || face.0.is_empty());
            }
            &Kind::Plate(plate @ Plate { lip: Some(lip), .. }) => {
                self.raise(Parent { node, ..parent }, piece.area, plate, lip);
            }
            _ => {}
        }
        if let Some(motion) = piece.motion {
            self.commands.entity(node).insert(motion);
        }
        node
    }

    /// Gives a node, new or used, the looks of `piece`.
    pub(super) fn restyle(&mut self, node: Entity, piece: &Piece, parent: Parent) {
        let origin = self.on_a_pixel(parent.origin);
        let [corner, end] =
            [0.0, 1.0].map(|part| self.on_a_pixel(piece.area.at(part, part)) - origin);
        let area = Area::new(corner.x, corner.y, end.x - corner.x, end.y - corner.y);
        let tilt = UiTransform::from_rotation(Rot2::degrees(piece.tilt));
        self.commands.entity(node).insert((piece.clone(), placed(area), tilt));
        match &piece.kind {
            Kind::Plate(plate) => self.plate(node, area, *plate),
            Kind::Backdrop(_) => self.plate(node, area, Plate::flat(theme::DIMMER).rounded(0.0)),
            Kind::Text(text, style) => {
                let exact = piece.area.shifted(-origin.x, -origin.y);
                self.text(node, exact, text, *style)
            }
            Kind::Picture(art, tint) => {
                self.image(node, |all| all.sprite(*art, area.size()).image, *tint)
            }
            Kind::Garden(thumbnail) => {
                self.image(node, |all| all.thumbnail(thumbnail, area.width), Color::WHITE);
            }
            Kind::Button(control, _) => {
                let rounded = Node { border_radius: BorderRadius::all(px(18)), ..placed(area) };
                let label = AccessibleLabel::new(&control.label);
                // `Button` comes first, or the label would bring a node with no role.
                self.commands
                    .entity(node)
                    .insert_if_new((Button, Hovered(false), TabIndex(0)))
                    .insert((control.clone(), rounded, label));
            }
            Kind::Field(text) => self.field(node, text),
        }
    }

    /// Bevy rounds a node's place and its size apart, so a child can land a pixel off its parent.
    fn on_a_pixel(&self, point: Vec2) -> Vec2 {
        (point * self.viewport.density).round() / self.viewport.density
    }

    fn plate(&mut self, node: Entity, area: Area, plate: Plate) {
        let mut node = self.commands.entity(node);
        // Its children draw a raised one.
        if plate.lip.is_none() {
            let rounded = outlined(placed(area), area, plate, self.viewport.density);
            node.insert((rounded, BackgroundColor(plate.fill)));
        }
    }

    /// The lip and the top reach under the outline, so that no rounding can leave a seam.
    fn raise(&mut self, plate_node: Parent, area: Area, plate: Plate, lip: Color) {
        let edge = plate.border / 2.0;
        let radius = radius(area, plate) - edge;
        let inside = Node { border_radius: BorderRadius::all(px(radius)), ..inset(edge) };
        // Only under the foot, since large cards are much of what a slow GPU has to fill.
        let height = (2.0 * radius + Plate::LIP).min(area.height - 2.0 * edge);
        let foot = Node { top: auto(), height: px(height), ..inside.clone() };
        let top = Node { bottom: px(plate.border + Plate::LIP), ..inside };
        self.commands.spawn((plate_node.child(foot), BackgroundColor(lip)));
        self.commands.spawn((plate_node.child(top), BackgroundColor(plate.fill)));
        let outline = outlined(inset(0.0), area, plate, self.viewport.density);
        self.commands.spawn(plate_node.child(default())).insert(outline);
    }

    fn text(&mut self, node: Entity, area: Area, text: &str, style: Style) {
        self.letters.shows_a_gap |= self.letters.want(text) == Supply::Lacking;
        let fitted = lettering::fit(text, style, area.size());
        let written = fitted.area_within(area);
        // Bevy blends in linear light, which makes dark lettering spindly. Drawn twice, it has its weight.
        let is_dark = style.colour.luminance() < 0.5 && style.colour.is_fully_opaque();
        let again = if is_dark { style.colour } else { Color::NONE };
        self.commands.entity(node).insert((
            Node { width: auto(), height: auto(), ..placed(written) },
            Text(lettering::left_to_right(&fitted.lines.join("\n"))),
            TextLayout::new(style.justify, LineBreak::NoWrap),
            LineHeight::RelativeToFont(LINE_HEIGHT),
            self.fonts.font(fitted.style),
            TextColor(style.colour),
            TextShadow { offset: Vec2::ZERO, color: again },
        ));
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
            self.fonts.font(Style::bold(Size::Large)),
            TextColor(theme::INK),
            TextCursorStyle { color: theme::INK, selection_color: theme::GOLD, ..default() },
            TabIndex(0),
        ));
    }
}

fn radius(area: Area, plate: Plate) -> f32 {
    plate.radius.min(area.size().min_element() / 2.0)
}

fn outlined(node: Node, area: Area, plate: Plate, density: f32) -> (Node, BorderColor) {
    // In whole pixels, or each side would be rounded its own way.
    let border = UiRect::all(px((plate.border * density).round() / density));
    let border_radius = BorderRadius::all(px(radius(area, plate)));
    (Node { border, border_radius, ..node }, BorderColor::all(theme::INK))
}

/// Fills its parent but for a margin.
fn inset(margin: f32) -> Node {
    let [left, right, top, bottom] = [px(margin); 4];
    Node { position_type: PositionType::Absolute, left, right, top, bottom, ..default() }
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
