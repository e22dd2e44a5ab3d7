//! Every sprite, embedded so that the binary plays alone from any folder.

use crate::rules::{Face, Item, Outcome, Square};

macro_rules! png {
    ($file:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sprites/", $file, ".png"))
    };
}

/// Single sprites, then families whose members are picked by number.
macro_rules! catalogue {
    ($($single:ident $file:literal,)* ; $($family:ident [$($member:literal)*],)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Art {
            $($single,)*
            $($family(u8),)*
        }

        impl Art {
            pub(super) fn png(self) -> &'static [u8] {
                match self {
                    $(Self::$single => png!($file),)*
                    $(Self::$family(index) => [$(png!($member).as_slice()),*][usize::from(index)],)*
                }
            }

            #[cfg(test)]
            pub(super) fn all() -> Vec<Self> {
                let mut all = vec![$(Self::$single),*];
                $(all.extend((0..[$($member),*].len() as u8).map(Self::$family));)*
                all
            }
        }
    };
}

catalogue! {
    Sky "sky",
    Lawn "lawn",
    SoilA "soil-a",
    SoilB "soil-b",
    SoilBed "soil-bed",
    LawnTileA "lawn-tile-a",
    LawnTileB "lawn-tile-b",
    Sprout "sprout",
    EdgingRail "edging-rail",
    EdgingPost "edging-post",
    GhostTreeLegal "ghost-tree-legal",
    GhostTreeRefused "ghost-tree-refused",
    GhostFlowerLegal "ghost-flower-legal",
    GhostFlowerRefused "ghost-flower-refused",
    PlaceOutline "place-outline",
    TargetTree "target-tree",
    TargetFlower "target-flower",
    TreeShrug "tree-shrug",
    RingMark "ring-mark",
    BadgeTick "badge-tick",
    BadgeCross "badge-cross",
    BadgeHint "badge-hint",
    BadgeLast "badge-last",
    RabbitAsleep "rabbit-asleep",
    RabbitAlert "rabbit-alert",
    RabbitHop "rabbit-hop",
    RabbitMunch "rabbit-munch",
    RabbitGnaw "rabbit-gnaw",
    RabbitPuzzled "rabbit-puzzled",
    Burrow "burrow",
    Nancy "nancy",
    NancyCheer "nancy-cheer",
    NancyPoint "nancy-point",
    NancyShrug "nancy-shrug",
    NancyWarn "nancy-warn",
    NancyBalloons "nancy-balloons",
    Logo "logo",
    AppIcon "app-icon",
    Hedge "hedge",
    Hills "hills",
    Fence "fence",
    SunRays "sun-rays",
    Cloud "cloud",
    Tuft "tuft",
    LawnDaisy "lawn-daisy",
    LawnPatch "lawn-patch",
    Toadstool "toadstool",
    WateringCan "watering-can",
    Butterfly "butterfly",
    Petal "petal",
    Sparkle "sparkle",
    Crumb "crumb",
    DieBody "die-body",
    DieLine "die-line",
    RibbonEnd "ribbon-end",
    Glow "glow",
    BubbleTail "bubble-tail",
    Pointer "pointer",
    Arrow "arrow",
    TrackStone "track-stone",
    DoorTogether "door-together",
    FinishFlag "finish-flag",
    StarWon "star-won",
    StarEmpty "star-empty",
    Bunting "bunting",
    RosetteRabbit "rosette-rabbit",
    RosetteFlowers "rosette-flowers",
    RosetteTrees "rosette-trees",
    RosetteTidy "rosette-tidy",
    RosetteRunnerUp "rosette-runner-up",
    RosetteDoubles "rosette-doubles",
    RosetteHighRoller "rosette-high-roller",
    RosetteSafe "rosette-safe",
    RosettePatient "rosette-patient",
    RosetteEarly "rosette-early",
    RosetteComeback "rosette-comeback",
    RosetteLucky "rosette-lucky",
    RosetteCorners "rosette-corners",
    RosetteColourful "rosette-colourful",
    RosetteSprout "rosette-sprout",
    IconTree "icon-tree",
    IconFlower "icon-flower",
    IconRabbit "icon-rabbit",
    IconHint "icon-hint",
    IconDice "icon-dice",
    IconNoRoom "icon-no-room",
    IconCrown "icon-crown",
    IconClover "icon-clover",
    IconTrowel "icon-trowel",
    IconHand "icon-hand",
    IconLeafFull "icon-leaf-full",
    IconCamera "icon-camera",
    IconReview "icon-review",
    IconSoil1 "icon-soil-1",
    IconSoil4 "icon-soil-4",
    IconUndo "icon-undo",
    IconMenu "icon-menu",
    IconHuman "icon-human",
    IconComputer "icon-computer",
    IconPlus "icon-plus",
    IconMinus "icon-minus",
    IconClose "icon-close",
    IconBack "icon-back",
    IconForward "icon-forward",
    IconFirst "icon-first",
    IconLast "icon-last",
    IconSoundOn "icon-sound-on",
    IconSoundOff "icon-sound-off",
    IconMusic "icon-music",
    IconSave "icon-save",
    IconOpen "icon-open",
    IconHelp "icon-help",
    IconZoomIn "icon-zoom-in",
    IconZoomOut "icon-zoom-out",
    IconFullscreen "icon-fullscreen",
    IconHome "icon-home",
    IconChart "icon-chart",
    IconPencil "icon-pencil",
    IconSpeed "icon-speed",
    IconFilm "icon-film",
    IconTick "icon-tick",
    IconPlayLight "icon-play-light",
    IconRedo "icon-redo",
    IconTrash "icon-trash",
    IconClock "icon-clock",
    IconPause "icon-pause",
    IconSkip "icon-skip",
    IconWide "icon-wide",
    IconList "icon-list",
    IconShare "icon-share",
    ;
    Die ["die-1" "die-2" "die-3" "die-4" "die-5" "die-6"],
    Pips ["pips-1" "pips-2" "pips-3" "pips-4" "pips-5" "pips-6"],
    Flower ["flower-daisy" "flower-tulip" "flower-sunflower" "flower-bluebell"],
    // From here to `Cheer`, the number is a creature: the ten in their seats' order, then Nancy.
    Emblem [
        "emblem-poppy" "emblem-leaf" "emblem-acorn" "emblem-drop" "emblem-sun"
        "emblem-butterfly" "emblem-carrot" "emblem-heart" "emblem-toadstool" "emblem-moon"
        "emblem-hat"
    ],
    PortraitCalm [
        "portrait-ladybird-calm" "portrait-frog-calm" "portrait-hedgehog-calm"
        "portrait-duck-calm" "portrait-bee-calm" "portrait-snail-calm"
        "portrait-fox-calm" "portrait-mouse-calm" "portrait-mole-calm"
        "portrait-owl-calm" "portrait-nancy-calm"
    ],
    PortraitDelighted [
        "portrait-ladybird-delighted" "portrait-frog-delighted" "portrait-hedgehog-delighted"
        "portrait-duck-delighted" "portrait-bee-delighted" "portrait-snail-delighted"
        "portrait-fox-delighted" "portrait-mouse-delighted" "portrait-mole-delighted"
        "portrait-owl-delighted" "portrait-nancy-delighted"
    ],
    PortraitDismayed [
        "portrait-ladybird-dismayed" "portrait-frog-dismayed" "portrait-hedgehog-dismayed"
        "portrait-duck-dismayed" "portrait-bee-dismayed" "portrait-snail-dismayed"
        "portrait-fox-dismayed" "portrait-mouse-dismayed" "portrait-mole-dismayed"
        "portrait-owl-dismayed" "portrait-nancy-dismayed"
    ],
    HeadCalm [
        "head-ladybird-calm" "head-frog-calm" "head-hedgehog-calm"
        "head-duck-calm" "head-bee-calm" "head-snail-calm"
        "head-fox-calm" "head-mouse-calm" "head-mole-calm"
        "head-owl-calm" "head-nancy-calm"
    ],
    HeadDelighted [
        "head-ladybird-delighted" "head-frog-delighted" "head-hedgehog-delighted"
        "head-duck-delighted" "head-bee-delighted" "head-snail-delighted"
        "head-fox-delighted" "head-mouse-delighted" "head-mole-delighted"
        "head-owl-delighted" "head-nancy-delighted"
    ],
    HeadDismayed [
        "head-ladybird-dismayed" "head-frog-dismayed" "head-hedgehog-dismayed"
        "head-duck-dismayed" "head-bee-dismayed" "head-snail-dismayed"
        "head-fox-dismayed" "head-mouse-dismayed" "head-mole-dismayed"
        "head-owl-dismayed" "head-nancy-dismayed"
    ],
    Cheer [
        "cheer-ladybird" "cheer-frog" "cheer-hedgehog" "cheer-duck" "cheer-bee" "cheer-snail"
        "cheer-fox" "cheer-mouse" "cheer-mole" "cheer-owl" "cheer-nancy"
    ],
    Tree [
        "tree-apple-0" "tree-apple-1" "tree-apple-2" "tree-apple-3" "tree-apple-4"
        "tree-apple-5" "tree-apple-6" "tree-apple-7" "tree-apple-8" "tree-apple-9"
        "tree-apple-10" "tree-apple-11" "tree-apple-12" "tree-apple-13" "tree-apple-14"
        "tree-cherry-0" "tree-cherry-1" "tree-cherry-2" "tree-cherry-3" "tree-cherry-4"
        "tree-cherry-5" "tree-cherry-6" "tree-cherry-7" "tree-cherry-8" "tree-cherry-9"
        "tree-cherry-10" "tree-cherry-11" "tree-cherry-12" "tree-cherry-13" "tree-cherry-14"
    ],
}

/// Whole, and each of the 14 ways to be partly eaten.
const STATES_OF_A_TREE: u8 = 15;

impl Art {
    pub(crate) fn die(face: Face) -> Self {
        Self::Die(face.pips() - 1)
    }

    pub(crate) fn pips(face: Face) -> Self {
        Self::Pips(face.pips() - 1)
    }

    pub(crate) fn icon(item: Item) -> Self {
        match item {
            Item::Flower => Self::IconFlower,
            Item::Tree => Self::IconTree,
        }
    }

    pub(crate) fn icons(outcome: Outcome) -> Vec<Self> {
        match outcome {
            Outcome::Rabbit => vec![Self::IconRabbit],
            _ => outcome.items().iter().copied().map(Self::icon).collect(),
        }
    }

    /// `looks` and `eaten` are those of [`Plant`](crate::game::Plant) and [`Growing`](crate::game::Growing).
    pub(crate) fn plant(item: Item, looks: u8, eaten: u8) -> Self {
        match item {
            Item::Flower => Self::Flower(looks % 4),
            Item::Tree => Self::Tree(looks % 2 * STATES_OF_A_TREE + eaten),
        }
    }

    pub(crate) fn soil(square: Square) -> Self {
        if (square.row + square.column).is_multiple_of(2) { Self::SoilA } else { Self::SoilB }
    }

    pub(crate) fn lawn(square: Square) -> Self {
        if Self::soil(square) == Self::SoilA { Self::LawnTileA } else { Self::LawnTileB }
    }
}
