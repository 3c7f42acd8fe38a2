#include "parsers/records/ugf/ugf_record.h"

#include "model/text/pattern.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/notation/games/common.h"
#include "parsers/records/sgf/transcript.h"

#include <QHash>

#include <numeric>

namespace boardmark::ugf {
namespace {

using sgf::Transcript;

QStringList fieldsOf(QStringView line) {
    QStringList fields = line.toString().split(u',');
    for (QString& field : fields)
        field = field.trimmed();
    return fields;
}

class UgfReader {
public:
    UgfReader(QStringView text, Transcript& transcript) : m_text(text), m_transcript(transcript) {
        QString section;
        for (const TextRange line : sgf::trimmedLinesOf(text)) {
            const QStringView words = line.in(text);
            if (words.startsWith(u'[') && words.endsWith(u']') &&
                std::ranges::all_of(words.sliced(1).chopped(1), isAsciiLetter))
                section = words.sliced(1).chopped(1).toString().toLower();
            else if (!line.empty())
                m_sections[section].push_back(m_lastLine = line);
        }
    }

    void read() {
        readHeader();
        // A review repeats the game, with its variations.
        if (m_sections.contains("reviewnode"))
            readReview();
        else
            readMoves();
        readComments("reviewcomment", u".Comment,");
        readComments("figure", u".Text,");
    }

private:
    QString field(const char* key, int index = 0) const {
        return fieldsOf(m_header.value(key).in(m_text).toString().section(u'=', 1)).value(index);
    }

    void readHeader() {
        for (const TextRange line : m_sections.value("header"))
            m_header[line.in(m_text).toString().section(u'=', 0, 0).trimmed().toLower()] = line;
        if (m_header.contains("size"))
            m_transcript.setSize(field("size").toInt(), m_header["size"]);
        for (const auto& [key, name, rank] : {std::tuple("playerb", "PB", "BR"), {"playerw", "PW", "WR"}}) {
            m_transcript.set(name, field(key));
            m_transcript.set(rank, field(key, 1));
        }
        QStringList title = fieldsOf(m_header.value("title").in(m_text).toString().section(u'=', 1));
        title.removeAll(QString());
        m_transcript.set("EV", title.join(u", "));
        m_transcript.set("PC", field("place"));
        m_transcript.set("DT", field("date").replace(u'/', u'-'));
        m_transcript.set("KM", field("hdcp", 1));
        m_transcript.set("GC", m_header.value("comment").in(m_text).toString().section(u'=', 1));
        // A win without points is by resignation, unless it is on time.
        if (const QString winner = field("winner"); winner == u"B" || winner == u"W") {
            const qreal points = field("winner", 1).toDouble();
            m_transcript.set("RE", winner + u'+' +
                                       (points > 0                   ? QString::number(points)
                                        : field("winner", 1) == u"T" ? "T"
                                                                     : "R"));
        }
        for (const TextRange line : m_sections.value("data")) {
            if (const std::optional<Move> move = moveIn(line); move && move->number == 0 && move->cell)
                m_transcript.addStone(move->color, *move->cell);
        }
        if (m_transcript.hasStones())
            m_transcript.set("HA", field("hdcp"));
        else
            m_transcript.placeHandicap(field("hdcp").toInt(), m_header.value("hdcp"));
    }

    struct Move {
        go::Stone color;
        std::optional<Cell> cell;
        int number;
    };

    /// From 0. The server's own files count rows from the bottom.
    Cell cellAt(int column, int row) const {
        return {column, field("coordinatetype").compare(u"IGS", Qt::CaseInsensitive) == 0
                            ? m_transcript.size() - 1 - row
                            : row};
    }

    /// "QP,B1,1,0", where the number 0 is for a handicap stone, and a column beyond S for a pass.
    std::optional<Move> moveIn(TextRange line) const {
        const QStringList fields = fieldsOf(line.in(m_text).toString().toUpper());
        if (fields.size() < 3 || fields[0].size() != 2 || !std::ranges::all_of(fields[0], isAsciiLetter) ||
            !(fields[1].startsWith(u'B') || fields[1].startsWith(u'W')) || fields[2].isEmpty())
            return std::nullopt;
        const bool passes = fields[0][0] >= u'Y';
        return Move{fields[1].startsWith(u'B') ? go::Stone::Black : go::Stone::White,
                    passes ? std::nullopt
                           : std::optional(cellAt(fields[0][0].unicode() - u'A', fields[0][1].unicode() - u'A')),
                    fields[2].toInt()};
    }

    void readMoves() {
        int node = m_nodes[0] = Transcript::root;
        int count = 0;
        for (const TextRange line : m_sections.value("data")) {
            const std::optional<Move> move = moveIn(line);
            if (!move && node != Transcript::none)
                node = line == m_lastLine ? m_transcript.endsEarly(line, node) : m_transcript.cannotRead(line, m_text);
            else if (move && move->number > 0)
                node = m_nodes[count = move->number] = m_transcript.addMove(node, move->color, move->cell, line);
        }
        if (count < field("moves").toInt() || (count == 0 && !m_transcript.hasStones()))
            m_transcript.endsEarly(m_lastLine, node);
    }

    /// A variation goes on from the node before it, and so must be added after the move that it replaces.
    void readReview() {
        struct Step {
            int parent;
            TextRange line;
            size_t depth;
        };
        std::vector<Step> steps;
        std::vector<int> last{-1};
        for (const TextRange line : m_sections.value("reviewnode")) {
            const QString kind = fieldsOf(line.in(m_text)).front().toUpper();
            if (kind == u"VARIATION")
                last.push_back(last.back());
            else if (kind == u"VARIATIONEND" && last.size() > 1)
                last.pop_back();
            else
                steps.push_back({std::exchange(last.back(), static_cast<int>(steps.size())), line, last.size()});
        }
        std::vector<size_t> order(steps.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](size_t index) { return steps[index].depth; });
        std::vector<int> nodes(steps.size(), Transcript::none);
        for (const size_t index : order)
            nodes[index] = addReviewNode(steps[index].parent < 0 ? Transcript::root : nodes[steps[index].parent],
                                         steps[index].line);
    }

    /// "NODE,2,1,17,16": its id, its colour or 0, and its point from 1.
    int addReviewNode(int parent, TextRange line) {
        const QStringList fields = fieldsOf(line.in(m_text));
        if (parent == Transcript::none)
            return parent;
        if (fields.size() < 5 || fields[4].isEmpty())
            return line == m_lastLine ? m_transcript.endsEarly(line, parent) : m_transcript.cannotRead(line, m_text);
        const int color = fields[2].toInt();
        const int column = fields[3].left(4).toInt();
        const std::optional<Cell> cell = column > m_transcript.size()
                                             ? std::nullopt
                                             : std::optional(cellAt(column - 1, fields[4].left(4).toInt() - 1));
        return m_nodes[fields[1].toInt()] =
                   color == 1 || color == 2
                       ? m_transcript.addMove(parent, color == 1 ? go::Stone::Black : go::Stone::White, cell, line)
                       : parent;
    }

    void readComments(const char* section, QStringView opener) {
        int node = Transcript::none;
        for (const TextRange range : m_sections.value(section)) {
            const QStringView line = range.in(m_text);
            const bool isCommand = line.size() > 1 && line[0] == u'.' && (isAsciiLetter(line[1]) || line[1] == u'#');
            if (line.startsWith(opener, Qt::CaseInsensitive))
                node = m_nodes.value(fieldsOf(line).value(1).toInt(), Transcript::root);
            else if (hasAt(line, 0, u".fig") || hasAt(line, 0, u".#"))
                m_transcript.addProblem(range, Tr::tr("The figures and marks of this record are not read."),
                                        Severity::Warning);
            else if (!isCommand)
                m_transcript.addComment(node, line.toString());
            else
                node = Transcript::none;
        }
    }

    QStringView m_text;
    Transcript& m_transcript;
    QHash<QString, std::vector<TextRange>> m_sections;
    QHash<QString, TextRange> m_header;
    TextRange m_lastLine;
    /// By the number of a move, or the id of a review's node.
    QHash<int, int> m_nodes;
};

class UgfImporter final : public sgf::TranscribingImporter {
public:
    QString id() const override { return QStringLiteral("ugf"); }
    QString title() const override { return Tr::tr("PandaNet game record"); }

    bool mayOpenRecord(QStringView opening) const override {
        const auto has = [&](QStringView word) { return opening.contains(word, Qt::CaseInsensitive); };
        // Comments may come first.
        const int start = skipFiller(opening, 0);
        return (hasAt(opening, start, u"[header]") || (hasAt(opening, start, u"#") && has(u"[header]"))) &&
               (has(u"PlayerB") || has(u"Hdcp") || has(u"=UGF"));
    }

    QByteArray declaredEncoding(const QByteArray& bytes) const override {
        static const Pattern language(QStringLiteral(R"([\r\n]Lang=(\w+))"));
        const QString name = language.match(QString::fromLatin1(bytes.left(1000))).captured(1).toUpper();
        return QHash<QString, QByteArray>{
            {"SJIS", "Shift_JIS"}, {"JP", "Shift_JIS"}, {"EUC", "EUC-JP"}, {"GB", "GB18030"}, {"BIG5", "Big5"}}
            .value(name, sgf::encodingOr("Shift_JIS", bytes));
    }

private:
    void transcribe(QStringView text, Transcript& transcript) const override { UgfReader(text, transcript).read(); }
};

} // namespace

Registration registration() {
    static const UgfImporter importer;
    return {.importers = {&importer}};
}

} // namespace boardmark::ugf
