//! Keeps Bevy UI nodes in step with each layer's sheet. A piece that did not change keeps its
//! node, and with it its hover, press and focus.

use bevy::{
    ecs::system::SystemParam,
    input_focus::tab_navigation::{TabGroup, TabIndex},
    picking::hover::Hovered,
    prelude::*,
    text::{EditableText, LineHeight, TextCursorStyle, TextEdit},
    ui::{ContentSize, InteractionDisabled, UiSystems},
    ui_widgets::Button,
};

use super::{
    Area, Kind, Plate, Sheet, Style, Viewport,
    buttons::ButtonFace,
    lettering::{self, Fonts, LINE_HEIGHT},
    piece::Piece,
};
use crate::window::{Step, art::Textures, theme};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_layers).add_systems(Update, sync_nodes.in_set(Step::Spawn));
    // Bevy walks every node on every frame, even when only a sprite has moved.
    for set in [UiSystems::Layout, UiSystems::PostLayout, UiSystems::Stack] {
        app.configure_sets(PostUpdate, set.run_if(any_match_filter::<NeedsLayout>));
    }
    // That set keeps `Interaction`, which picking has replaced.
    app.configure_sets(PreUpdate, UiSystems::Focus.run_if(|| false));
}

type NeedsLayout = Or<(
    Changed<Sheet>,
    Changed<UiTransform>,
    Changed<Outline>,
    Changed<ContentSize>,
    Changed<ComputedUiRenderTargetInfo>,
    With<EditableText>,
)>;

#[derive(Component)]
pub(crate) struct ScreenLayer;

/// Empty while no dialog is open.
#[derive(Component)]
pub(crate) struct DialogLayer;

fn spawn_layers(mut commands: Commands) {
    let layer = |depth: i32| (Sheet::default(), Node::default(), GlobalZIndex(depth));
    commands.spawn((ScreenLayer, layer(0), TabGroup::new(0)));
    commands.spawn((DialogLayer, layer(1), TabGroup::modal()));
}

fn sync_nodes(
    layers: Query<(Entity, Ref<Sheet>, Option<&Children>)>,
    viewport: Res<Viewport>,
    drawn: Query<&Piece>,
    mut spawner: Spawner,
) {
    // At another density the same piece needs another texture.
    let anew = viewport.is_changed();
    for (layer, sheet, children) in layers.iter().filter(|(_, sheet, _)| sheet.is_changed() || anew)
    {
        let mut spare: Vec<Entity> = children.map(|nodes| nodes.to_vec()).unwrap_or_default();
        let mut nodes: Vec<Entity> = Vec::with_capacity(sheet.0.len());
        for piece in &sheet.0 {
            nodes.push(
                match spare.iter().position(|&node| !anew && drawn.get(node) == Ok(piece)) {
                    Some(index) => spare.remove(index),
                    None => spawner.spawn(piece, Vec2::ZERO),
                },
            );
        }
        for node in spare {
            spawner.commands.entity(node).despawn();
        }
        spawner.commands.entity(layer).replace_children(&nodes);
    }
}

#[derive(SystemParam)]
struct Spawner<'w, 's> {
    commands: Commands<'w, 's>,
    textures: Textures<'w>,
    fonts: Res<'w, Fonts>,
}

impl Spawner<'_, '_> {
    /// `origin` is the top left of its parent.
    fn spawn(&mut self, piece: &Piece, origin: Vec2) -> Entity {
        let area = piece.area.shifted(-origin.x, -origin.y);
        let tilt = UiTransform::from_rotation(Rot2::degrees(piece.tilt));
        let node = self.commands.spawn((piece.clone(), placed(area), tilt)).id();
        match &piece.kind {
            Kind::Plate(plate) => self.plate(node, area, *plate),
            Kind::Text(text, style) => self.text(node, area, text, *style),
            Kind::Picture(art, tint) => {
                self.image(node, |all| all.sprite(*art, area.size()).image, *tint)
            }
            Kind::Garden(thumbnail) => {
                self.image(node, |all| all.thumbnail(thumbnail, area.width), Color::WHITE);
            }
            Kind::Button(control, face) => {
                let face = (!face.0.is_empty()).then(|| self.face(face, piece.area.corner()));
                let rounded = Node { border_radius: BorderRadius::all(px(18)), ..placed(area) };
                self.commands
                    .entity(node)
                    .insert((Button, control.clone(), rounded, Hovered(false), TabIndex(0)))
                    .insert(AccessibleLabel::new(&control.label))
                    .insert_if(InteractionDisabled, || !control.enabled)
                    .insert_if(Pickable::IGNORE, || face.is_none())
                    .add_children(face.as_slice());
            }
            Kind::Field(text) => self.field(node, text),
        }
        if let Some(motion) = piece.motion {
            self.commands.entity(node).insert(motion);
        }
        node
    }

    /// Bevy clicks only if press and release hit the same node, so the parts must let pointers through.
    fn face(&mut self, face: &Sheet, origin: Vec2) -> Entity {
        let parts: Vec<Entity> = face.0.iter().map(|part| self.spawn(part, origin)).collect();
        let mut face = self.commands.spawn((ButtonFace, placed(Area::default())));
        face.add_children(&parts).insert_recursive::<Children>(Pickable::IGNORE).id()
    }

    fn plate(&mut self, node: Entity, area: Area, plate: Plate) {
        let radius = plate.radius.min(area.size().min_element() / 2.0);
        let mut node = self.commands.entity(node);
        node.insert((
            Node {
                border: UiRect::all(px(plate.border)),
                border_radius: BorderRadius::all(px(radius)),
                ..placed(area)
            },
            BorderColor::all(theme::INK),
            BackgroundColor(plate.lip.unwrap_or(plate.fill)),
        ));
        if plate.lip.is_some() {
            node.with_child((
                Node {
                    flex_grow: 1.0,
                    margin: UiRect::bottom(px(Plate::LIP)),
                    border_radius: BorderRadius::all(px(radius - plate.border)),
                    ..default()
                },
                BackgroundColor(plate.fill),
            ));
        }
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
