// After random typing, formatting and deleting, the page shows what was meant, and the source differs only there.
#include "model/post/lines.h"
#include "parsers/editing/writing/typing.h"
#include "parsers/registry/dialects.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_post.h"
#include "tests/support/suite.h"
#include "tests/support/writer.h"

#include <QTest>

namespace boardmark::testing::writing_laws_test {
namespace {

using article::Block;

/// A page as a word processor would hold it: a string for each block, and for each character whether it is bold.
struct Shown {
    article::Article blocks;
    QStringList texts;
    QStringList weights;
    std::vector<Diagram> diagrams;

    explicit Shown(const PageWriter& writer) {
        const std::vector<Span> spans = findDiagrams(writer.text, writer.dialect);
        const Post post{writer.text, spans, &writer.dialect};
        blocks = articleOf(post);
        for (const Block& block : blocks) {
            texts += block.text();
            QString& weight = weights.emplace_back();
            for (const article::Run& run : block.runs)
                weight += QString(run.text.size(), run.style.bold ? u'b' : u'.');
        }
        for (int index = 0; index < post.count(); ++index)
            diagrams.push_back(post.parse(index).diagram);
    }

    static QString flat(QStringList texts) {
        for (QString& text : texts)
            text = text.simplified();
        texts.removeAll(QString());
        return texts.join(u'\n');
    }

    /// The weights of the characters that are no white space.
    QString inked() const {
        QString ink = weights.join(QString());
        const QString all = texts.join(QString());
        for (qsizetype at = all.size(); at-- > 0;)
            ink.remove(at, all[at].isSpace() ? 1 : 0);
        return ink;
    }
};

QString randomTyping(QRandomGenerator& random) {
    static const QStringList pieces =
        QString(
            "a|Ko|é|7|😀| | |*|**|_|__|`|~~|#|[|]|[b]|[/b]|[[|]]|{{|}}|<|>|<i>|<!--|-->|&|&amp;|\\|%|%%|$$|''|'''|--|"
            "!|B1|:b1:|=|==|1.|http://a.org|{|}|^|(|)|;|:")
            .split(u'|')
        << "|"
        << "||";
    QString text = "k";
    for (int count = random.bounded(1, 5); count > 0; --count)
        text += pieces[random.bounded(static_cast<int>(pieces.size()))];
    return text;
}

QByteArray excerptOf(const PageWriter& writer) {
    return writer.marked().mid(std::max(writer.selection.begin - 50, 0), writer.selection.length() + 90).toUtf8();
}

bool isOrdinary(const Block& block) {
    const auto isDiagramsLink = [](const article::Run& run) {
        return run.style.link.value_or(QString()).contains(u"/editor/");
    };
    return block.takesCaret() && std::ranges::none_of(block.runs, isDiagramsLink) && !block.isArgument &&
           block.text().size() > 1 && block.kind != Block::Kind::Code &&
           std::ranges::all_of(block.runs, [](const article::Run& run) {
               return run.kind == article::Run::Kind::Words && run.sourceLength != 0 && !run.style.code;
           });
}

} // namespace

class WritingLawsTest : public QObject {
    Q_OBJECT

private slots:
    void thePageShowsWhatWasMeant_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(allSpellings()); ++index)
            QTest::newRow(allSpellings()[index].dialect) << index;
    }

    void thePageShowsWhatWasMeant() {
        QFETCH(int, index);
        const Spellings& spellings = allSpellings()[index];
        int made = 0;
        int refused = 0;
        for (int seed = 0; seed < rounds(30); ++seed) {
            QRandomGenerator random(seed);
            PageWriter writer(spellings.dialect, "‸" + randomPost(random, spellings).text);
            for (int step = 0; step < 12; ++step) {
                const Shown before(writer);
                const int chosen = random.bounded(static_cast<int>(before.blocks.size()));
                const Block& block = before.blocks[chosen];
                if (!isOrdinary(block))
                    continue;
                const QString text = block.text();
                const auto offset = [&] {
                    const int at = random.bounded(static_cast<int>(text.size()) + 1);
                    return at < text.size() && text[at].isLowSurrogate() ? at - 1 : at;
                };
                const auto [from, to] = std::minmax({offset(), offset()});
                writer.selection = {block.caretAt(from), block.caretAt(to)};
                writer.styles.reset();
                QStringList expected = before.texts;
                QString keys;
                const int action = from == to ? 0 : random.bounded(6);
                if (action <= 1) {
                    keys = randomTyping(random);
                    expected[chosen].replace(from, to - from, keys);
                } else if (action == 2) {
                    keys = "⌫";
                    expected[chosen].remove(from, to - from);
                } else if (action == 3 && !writer.dialect.patterns().bold.isEmpty()) {
                    keys = "Ⓑ";
                } else if (action == 4 && block.kind == Block::Kind::Paragraph &&
                           !block.isIn(article::Frame::Kind::Cell)) {
                    keys = "⏎";
                    writer.selection.end = writer.selection.begin;
                    expected.insert(chosen + 1, text.sliced(from));
                    expected[chosen].truncate(from);
                } else if (block.kind == Block::Kind::Paragraph && block.frames.empty() && !text.contains(u'\n')) {
                    keys = writer.dialect.patterns().bullets.isEmpty() ? "Ⓠ" : QString("ⒽⓁⓃ").mid(random.bounded(3), 1);
                }
                const QString old = writer.text;
                QByteArray where = QString("seed %1, keys %2 in\n").arg(seed).arg(keys).toUtf8() + excerptOf(writer);
                if (!writer.press(keys + "⎋")) {
                    ++refused;
                    qInfo("refused %s", where.constData());
                    writer.text = old;
                    continue;
                }
                ++made;
                const Shown after(writer);
                where += "\nwhich became\n" + excerptOf(writer);
                QVERIFY2(Shown::flat(after.texts) == Shown::flat(expected), where);
                QVERIFY2(after.diagrams == before.diagrams, where);
                if (keys == "Ⓑ") {
                    Shown meant = before;
                    QString& weight = meant.weights[chosen];
                    bool wasBold = true;
                    for (int at = from; at < to; ++at)
                        wasBold = wasBold && (text[at].isSpace() || weight[at] == u'b');
                    weight.replace(from, to - from, QString(to - from, wasBold ? u'.' : u'b'));
                    QVERIFY2(after.inked() == meant.inked(), where);
                }
                // Only the lines of the block differ, and the markup and empty lines between it and its neighbours.
                Replacements difference;
                replaceMinimally(difference, old, {0, static_cast<int>(old.size())}, writer.text);
                const Block* previous = chosen > 0 ? &before.blocks[chosen - 1] : nullptr;
                const Block* next = chosen + 1 < std::ssize(before.blocks) ? &before.blocks[chosen + 1] : nullptr;
                const TextRange allowed{previous ? lineStart(old, previous->position) : 0,
                                        next && next->position < old.size() && next->position > block.position + 1
                                            ? lineEnd(old, next->position)
                                            : static_cast<int>(old.size())};
                QVERIFY2(difference.empty() || allowed.contains(difference.front().range), where);
            }
        }
        QVERIFY2(refused * 50 <= made, qPrintable(QString("%1 of %2").arg(refused).arg(made)));
    }
};

BOARDMARK_SUITE(WritingLawsTest)

} // namespace boardmark::testing::writing_laws_test

#include "writing_laws_test.moc"
