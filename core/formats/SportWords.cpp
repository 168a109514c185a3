#include "formats/SportWords.h"

#include "formats/table/Cells.h"

#include <QRegularExpression>

namespace debrief::formats {
namespace {

/// Parts of words, in the form that `keyOfName` gives.
template <typename Meaning>
using WordParts = std::pair<Meaning, const char*>;

// The first that fits wins: "Skilanglauf" is no run, "bici da corsa" neither, and "kolarstwo górskie" no skiing.
constexpr std::array<WordParts<Sport>, 15> sportParts{{
    {Sport::Other, "motor|skat|eislauf|schlittschuh|inline|skøjte|schaats|multi|triat|duat|swimrun|マルチ|^other$"},
    {Sport::Transition, "transi|wechsel|wissel|växling|トランジション"},
    {Sport::Cycling, "cycl|bik|ride$|^spin(ning)?$|pedalad|bmx|mtb|radfahr|rennrad|radsport|gravel|wielren|fiets|cicl|"
                     "bici|cyk|sykl|sykkel|"
                     "vélo|vtt|kolar|rower(?!g)|pyöräil|вело|バイク|サイクリング|ライド|骑行|自行车|自行車|사이클|"
                     "bisiklet|kerékpár|ποδηλ|sepeda|đạpxe|kolesar|אופניים"},
    {Sport::Swimming, "swim|schwimm|zwem|natac|nataç|natat|nuoto|simning|simbass|svøm|pływ|uinti|plav|плава|スイム|"
                      "水泳|游泳|수영|yüzme|úszás|κολύμ|renang|bơi|pliv|pláv|înot|שחי"},
    {Sport::Skiing, "ski|snowb|langlauf|esqu|^sci|langren|längd|narci|hiihto|lyž|лыж|スキー|滑雪|스키"},
    {Sport::Hiking,
     "hik|mountaineer|wander[nu]|sender|randonn|escursion|vandr|trekking|wędr|поход|ハイ[キク]|登山|徒步|하이킹"},
    {Sport::Walking,
     "walk|gehen|spazier|wandel|camin|cammin|marche|gång|^gang|promenad|chodz|chůze|kävely|ходьб|ウォー[キク]|"
     "徒歩|步行|健走|걷기"},
    {Sport::Running, "run|jog|treadmill|lauf|hardlo|loopband|carrera|correr|cinta|corrida|esteira|passadeira|course|"
                     "tapis|corsa|^trail$|löp|løb|løp|tredemølle|bieg|bieżni|juoksu|běh|бег|ラン|トレッドミル|跑|러닝|"
                     "달리기|트레드밀|koşu|futás|τρέξ|lari|chạy|trčanje|^beh|^tek$|alergare|біг|ריצה|جري"},
    {Sport::Rowing,
     "rowing|ruder|roei|^remo|aviron|rameur|canottaggio|vogatore|rodd|roning|wioś|гребл|ローイング|划船"},
    {Sport::Paddling, "paddl|paddel|kayak|kajak|cano|kanu|^sup$|カヤック|パドル"},
    {Sport::Strength, "strength|weight|crossfit|powerlift|gewicht|pesas|pesi$|poids|ウ[ェエ]イト|kraft|kracht|fuerza|"
                      "força|forza|muscul|styrke|siłow|силов|筋|力量|근력"},
    {Sport::Yoga, "yoga|ioga|joga|pilates|breath|йога|ヨガ|瑜伽|요가"},
    {Sport::Cardio, "cardio|kardio|hiit|ellip|elíp|crosstrainer|stair|fitness|кардио|カーディオ|有酸素|有氧|유산소"},
    {Sport::Diving, "diving|apnea|tauch|duik|buceo|mergulho|plongée|immersion|dykning|ダイ[ビブ]"},
    {Sport::Other, "golf|tennis|soccer|football|climb|boulder|padel|basket|surf|sail"},
}};

constexpr std::array<WordParts<Surface>, 4> surfaceParts{{
    {Surface::OpenWater, "openwater|freiwasser|abiertas|abertas|eaulibre|libere|öppet|åbent|åpent|オープン|公开|오픈"},
    {Surface::Indoor, "treadmill|indoor|virtu|laufband|loopband|binnen|cinta|sala|interior|esteira|passadeira|tapis|"
                      "intérieur|löpband|inomhus|løbebånd|indendørs|tredemølle|innendørs|bieżni|matto|トレッドミル|"
                      "屋内|室内|バーチャル|跑步机|트레드밀|실내"},
    {Surface::Track, "track|bahn|baan|pista|piste|^ban|トラック|操场|트랙"},
    {Surface::Trail,
     "trail|mountain|mtb|vtt|gravel|cyclocross|montaña|terräng|terreng|górsk|トレイル|マウンテン|越野|트레일"},
}};

// The short ones count only at the start: an "exercise bike" has no motor.
constexpr std::array<WordParts<Sport>, 1> assistedParts{{
    {Sport::Cycling, "^e(bik|mtb|mountainbik|fiets|バイク)|^el(cyk|syk)|pedelec|^vae$|^vttae$|電動|电助力|전기자전거|"
                     "(bi[ck]|cycl|vélo|vtt|rower).*[eé]l[eé][ckt]tr|^ele[ck]tr.*(bi[ck]|fiets|rad)"},
}};

template <const auto& parts>
auto firstFitting(const QString& key) -> std::optional<decltype(parts.front().first)>
{
    static const auto patterns = [] {
        std::vector<QRegularExpression> compiled;
        for (const auto& each : parts) {
            compiled.emplace_back(QString::fromUtf8(each.second));
        }
        return compiled;
    }();
    for (std::size_t i = 0; i < patterns.size(); ++i) {
        if (patterns[i].match(key).hasMatch()) {
            return parts[i].first;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<NamedSport> sportOfType(const QString& type)
{
    const QString key = table::keyOfName(type);
    const auto assisted = firstFitting<assistedParts>(key);
    const auto sport = assisted ? assisted : firstFitting<sportParts>(key);
    if (!sport) {
        return std::nullopt;
    }
    const auto surface = firstFitting<surfaceParts>(key);
    if (*sport == Sport::Swimming) {
        return NamedSport{*sport, surface == Surface::OpenWater ? Surface::OpenWater : Surface::Pool};
    }
    return NamedSport{*sport, surface.value_or(Surface::Road), assisted.has_value()};
}

QString cleanName(const QString& title)
{
    constexpr qsizetype longest = 200;
    // The way through UTF-8 replaces half a surrogate pair, which the cut or a JSON escape may leave.
    QString name =
        QString::fromUtf8(title.left(longest).toUtf8()).simplified().normalized(QString::NormalizationForm_C);
    name.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    return name;
}

} // namespace debrief::formats
