//! Every sprite, by the name of its file.

use super::source::Source;
use crate::rules::{Face, Item, Outcome, Square};

macro_rules! png {
    ($file:literal) => {
        Source {
            #[cfg(any(test, target_arch = "wasm32"))]
            name: $file,
            #[cfg(not(target_arch = "wasm32"))]
            png: include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/sprites/",
                $file,
                ".png"
            )),
        }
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
            pub(super) fn source(self) -> Source {
                match self {
                    $(Self::$single => png!($file),)*
                    $(Self::$family(index) => (&const { [$(png!($member)),*] })[usize::from(index)],)*
                }
            }

            #[cfg(any(test, target_arch = "wasm32"))]
            pub(crate) fn all() -> Vec<Self> {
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
    BadgeLittle "badge-little",
    RabbitAsleep "rabbit-asleep",
    RabbitAlert "rabbit-alert",
    RabbitHop "rabbit-hop",
    RabbitMunch "rabbit-munch",
    RabbitGnaw "rabbit-gnaw",
    RabbitPuzzled "rabbit-puzzled",
    RabbitShape "rabbit-shape",
    RabbitStuffed "rabbit-stuffed",
    RabbitSnore "rabbit-snore",
    RabbitWithCarrot "rabbit-with-carrot",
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
    Heart "heart",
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
    RosetteGift "rosette-gift",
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
    IconPond "icon-pond",
    IconFence "icon-fence",
    IconGlobe "icon-globe",
    IconLock "icon-lock",
    IconStreak "icon-streak",
    IconCalendar "icon-calendar",
    IconMore "icon-more",
    IconAgain "icon-again",
    IconSwapFace "icon-swap-face",
    IconGift "icon-gift",
    IconGiftLight "icon-gift-light",
    IconTeamWin "icon-team-win",
    GardenFence "garden-fence",
    DoorTour "door-tour",
    DoorDaily "door-daily",
    DoorAlbum "door-album",
    DoorOnline "door-online",
    IconAway "icon-away",
    IconNoSignal "icon-no-signal",
    IconRoom "icon-room",
    IconEye "icon-eye",
    IconKey "icon-key",
    HillsAutumn "hills-autumn",
    HillsWinter "hills-winter",
    Snowman "snowman",
    Snowflake "snowflake",
    FallenLeaf "fallen-leaf",
    DuskSky "dusk-sky",
    Moon "moon",
    GiftBow "gift-bow",
    GiftBox "gift-box",
    GiftRibbon "gift-ribbon",
    GiftTag "gift-tag",
    GiftArrow "gift-arrow",
    GardenGate "garden-gate",
    HedgeRose "hedge-rose",
    HedgeBush "hedge-bush",
    Plate "plate",
    PlateUsed "plate-used",
    PlateRound "plate-round",
    PicnicCloth "picnic-cloth",
    WayRace "way-race",
    WayTeam "way-team",
    LittleFence "little-fence",
    LittleSeedling "little-seedling",
    Tape "tape",
    Peg "peg",
    PageCurl "page-curl",
    PortraitWreath "portrait-wreath",
    Gingham "gingham",
    BadgeChoosing "badge-choosing",
    ReactionBubble "reaction-bubble",
    IconWaiting "icon-waiting",
    IconAllAtOnce "icon-all-at-once",
    Gateway "gateway",
    HeldPhone "held-phone",
    SteppingStone "stepping-stone",
    EmptySpot "empty-spot",
    ;
    Reaction ["reaction-wave" "reaction-heart" "reaction-laugh" "reaction-wow" "reaction-clap"],
    Die ["die-1" "die-2" "die-3" "die-4" "die-5" "die-6"],
    Pips ["pips-1" "pips-2" "pips-3" "pips-4" "pips-5" "pips-6"],
    Flower [
        "flower-daisy" "flower-tulip" "flower-sunflower" "flower-bluebell"
        "flower-rose" "flower-lavender" "flower-marigold" "flower-snowdrop"
    ],
    // The flowers in their order, then the trees in theirs.
    PlateFood [
        "plate-daisy" "plate-tulip" "plate-sunflower" "plate-bluebell"
        "plate-rose" "plate-lavender" "plate-marigold" "plate-snowdrop"
        "plate-apple" "plate-cherry" "plate-maple" "plate-fir"
    ],
    RabbitRound [
        "rabbit-round-0" "rabbit-round-1" "rabbit-round-2"
        "rabbit-round-3" "rabbit-round-4"
    ],
    RabbitAppetite ["rabbit-sleepy" "rabbit-hungry" "rabbit-greedy"],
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
        "portrait-ladybird-dismayed" "portrait-frog-dismayed"
        "portrait-hedgehog-dismayed" "portrait-duck-dismayed"
        "portrait-bee-dismayed" "portrait-snail-dismayed"
        "portrait-fox-dismayed" "portrait-mouse-dismayed"
        "portrait-mole-dismayed" "portrait-owl-dismayed"
        "portrait-nancy-dismayed"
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
    Figure [
        "figure-ladybird" "figure-frog" "figure-hedgehog" "figure-duck"
        "figure-bee" "figure-snail" "figure-fox" "figure-mouse"
        "figure-mole" "figure-owl" "figure-nancy"
    ],
    Giving [
        "giving-ladybird" "giving-frog" "giving-hedgehog" "giving-duck"
        "giving-bee" "giving-snail" "giving-fox" "giving-mouse"
        "giving-mole" "giving-owl" "giving-nancy"
    ],
    Cheer [
        "cheer-ladybird" "cheer-frog" "cheer-hedgehog" "cheer-duck"
        "cheer-bee" "cheer-snail" "cheer-fox" "cheer-mouse"
        "cheer-mole" "cheer-owl" "cheer-nancy"
    ],
    Tree [
        "tree-apple-0" "tree-apple-1" "tree-apple-2" "tree-apple-3"
        "tree-apple-4" "tree-apple-5" "tree-apple-6" "tree-apple-7"
        "tree-apple-8" "tree-apple-9" "tree-apple-10" "tree-apple-11"
        "tree-apple-12" "tree-apple-13" "tree-apple-14"
        "tree-cherry-0" "tree-cherry-1" "tree-cherry-2" "tree-cherry-3"
        "tree-cherry-4" "tree-cherry-5" "tree-cherry-6" "tree-cherry-7"
        "tree-cherry-8" "tree-cherry-9" "tree-cherry-10" "tree-cherry-11"
        "tree-cherry-12" "tree-cherry-13" "tree-cherry-14"
        "tree-maple-0" "tree-maple-1" "tree-maple-2" "tree-maple-3"
        "tree-maple-4" "tree-maple-5" "tree-maple-6" "tree-maple-7"
        "tree-maple-8" "tree-maple-9" "tree-maple-10" "tree-maple-11"
        "tree-maple-12" "tree-maple-13" "tree-maple-14"
        "tree-fir-0" "tree-fir-1" "tree-fir-2" "tree-fir-3"
        "tree-fir-4" "tree-fir-5" "tree-fir-6" "tree-fir-7"
        "tree-fir-8" "tree-fir-9" "tree-fir-10" "tree-fir-11"
        "tree-fir-12" "tree-fir-13" "tree-fir-14"
    ],
    // Five for each quarter of a square, as `ponds.rs` picks them.
    Pond [
        "pond-nw-outer" "pond-nw-across" "pond-nw-down" "pond-nw-inner" "pond-nw-full"
        "pond-ne-outer" "pond-ne-across" "pond-ne-down" "pond-ne-inner" "pond-ne-full"
        "pond-sw-outer" "pond-sw-across" "pond-sw-down" "pond-sw-inner" "pond-sw-full"
        "pond-se-outer" "pond-se-across" "pond-se-down" "pond-se-inner" "pond-se-full"
    ],
    PondLife ["pond-lily" "pond-duck" "pond-reeds"],
    // By season.
    Ground [
        "ground-spring" "ground-summer" "ground-autumn" "ground-winter"
    ],
}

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

    /// The rabbit once it has had `eaten` of the bites that fill it.
    pub(crate) fn rabbit_round(eaten: usize, of: usize) -> Self {
        const STAGES: usize = 5;
        Self::RabbitRound((eaten * STAGES / of.max(1)).min(STAGES - 1) as u8)
    }

    pub(crate) fn soil(square: Square) -> Self {
        if (square.row + square.column).is_multiple_of(2) { Self::SoilA } else { Self::SoilB }
    }

    pub(crate) fn lawn(square: Square) -> Self {
        if Self::soil(square) == Self::SoilA { Self::LawnTileA } else { Self::LawnTileB }
    }
}
