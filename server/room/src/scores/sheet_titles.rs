//! The sheet's own words, in each language.

pub(super) struct Titles {
    pub(super) name: &'static str,
    pub(super) points: &'static str,
    pub(super) typed_name: &'static str,
    /// Of a race's time, steps, place and points. `#` stands for its number.
    pub(super) race: [&'static str; 4],
    pub(super) cup_total: &'static str,
    pub(super) no_finish: &'static str,
}

const ENGLISH: Titles = Titles {
    name: "Name",
    points: "Points",
    typed_name: "Typed name",
    race: ["Race # time (ms)", "Race # steps", "Race # place", "Race # points"],
    cup_total: "Cup # total",
    no_finish: "DNF",
};

const CHINESE: Titles = Titles {
    name: "名字",
    points: "总积分",
    typed_name: "输入的名字",
    race: ["第 # 场用时（毫秒）", "第 # 场步数", "第 # 场名次", "第 # 场积分"],
    cup_total: "第 # 届杯赛总分",
    no_finish: "未完成",
};

impl Titles {
    /// By a language tag such as `zh-CN`. Any that we do not speak gets English.
    pub(super) fn of(tag: Option<&str>) -> &'static Self {
        let language = tag.and_then(|tag| tag.split(['-', '_']).next()).unwrap_or_default();
        if language.eq_ignore_ascii_case("zh") { &CHINESE } else { &ENGLISH }
    }
}
