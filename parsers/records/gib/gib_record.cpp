#include "parsers/records/gib/gib_record.h"

#include "model/text/pattern.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/notation/games/common.h"
#include "parsers/records/sgf/transcript.h"

#include <QDate>
#include <QHash>

namespace boardmark::gib {
namespace {

using sgf::Transcript;

/// A number in "GRLT:3,ZIPSU:0".
std::optional<int> numberIn(const QString& list, const char* name) {
    const QRegularExpressionMatch match = Pattern(QStringLiteral(R"((?:^|,)%1:(\d{1,6}))").arg(name)).match(list);
    return match.hasMatch() ? std::optional(match.capturedView(1).toInt()) : std::nullopt;
}

QString resultOf(const QString& info) {
    // Points are given in tenths.
    const QString points = QString::number(numberIn(info, "ZIPSU").value_or(0) / 10.0);
    const QHash<int, QString> results{{0, "B+" + points}, {1, "W+" + points}, {3, "B+R"},
                                      {4, "W+R"},         {7, "B+T"},         {8, "W+T"}};
    return results.value(numberIn(info, "GRLT").value_or(-1));
}

void transcribeHeader(const QHash<QString, QString>& header, Transcript& transcript) {
    const QString info = header.value("GAMEINFOMAIN");
    transcript.setPlayer(go::Stone::Black, header.value("GAMEBLACKNAME"));
    transcript.setPlayer(go::Stone::White, header.value("GAMEWHITENAME"));
    transcript.set("EV", header.value("GAMENAME"));
    transcript.set("PC", header.value("GAMEPLACE"));
    transcript.set("GC", header.value("GAMECOMMENT"));
    transcript.set("RE", resultOf(info));
    if (const int komi = numberIn(info, "GONGJE").value_or(header.value("GAMEGONGJE").toInt()); komi > 0)
        transcript.set("KM", QString::number(komi / 10.0));
    const QStringList date = Pattern("\\D+").split(header.value("GAMEDATE"));
    transcript.set("DT",
                   QDate(date.value(0).toInt(), date.value(1).toInt(), date.value(2).toInt()).toString(Qt::ISODate));
}

class GibImporter final : public sgf::TranscribingImporter {
public:
    QString id() const override { return QStringLiteral("gib"); }
    QString title() const override { return Tr::tr("Tygem game record"); }

    bool mayOpenRecord(QStringView opening) const override {
        const int start = skipFiller(opening, 0);
        return (hasAt(opening, start, u"\\hs") && opening.contains(u"\\[")) || hasAt(opening, start, u"\\[game");
    }

    /// Each country's server writes its own encoding.
    QByteArray declaredEncoding(const QByteArray& bytes) const override {
        for (const auto& [server, encoding] :
             {std::pair("China", "GB18030"), {"Korea", "windows-949"}, {"Japan", "Shift_JIS"}}) {
            if (bytes.left(200).contains("GIBOKIND=" + QByteArray(server)))
                return encoding;
        }
        return sgf::encodingOr("windows-949", bytes);
    }

private:
    void transcribe(QStringView text, Transcript& transcript) const override {
        const std::vector<TextRange> lines = sgf::trimmedLinesOf(text);
        QHash<QString, QString> header;
        int node = Transcript::root;
        bool isWhole = !hasAt(text, lines.front().begin, u"\\hs");
        for (const TextRange range : lines) {
            const QString line = range.in(text).toString();
            const QStringList words = line.simplified().toUpper().split(u' ');
            const auto number = [&](int index) { return words.value(index).toInt(); };
            const bool hasPoint = words.size() >= 6 && std::ranges::all_of(words[4] + words[5], isAsciiDigit);
            if (line.startsWith(u"\\[") && line.endsWith(u"\\]"))
                header[line.sliced(2).section(u'=', 0, 0).toUpper()] = line.chopped(2).section(u'=', 1);
            else if (words.front() == u"INI")
                transcript.placeHandicap(number(3), range);
            else if (words.front() == u"SKI")
                node = transcript.addMove(node, transcript.nextColorAfter(node), std::nullopt, range);
            else if (words.front() == u"STO" && hasPoint && (number(3) == 1 || number(3) == 2))
                node = transcript.addMove(node, number(3) == 1 ? go::Stone::Black : go::Stone::White,
                                          Cell(number(4), number(5)), range);
            else if (words.front() == u"STO" && node != Transcript::none)
                node = range == lines.back() ? transcript.endsEarly(range, node) : transcript.cannotRead(range, text);
            isWhole = isWhole || words.front() == u"\\GE";
        }
        transcribeHeader(header, transcript);
        if (!isWhole)
            transcript.endsEarly(lines.back(), node);
    }
};

} // namespace

Registration registration() {
    static const GibImporter importer;
    return {.importers = {&importer}};
}

} // namespace boardmark::gib
