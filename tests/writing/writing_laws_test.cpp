// After random typing, formatting and deleting, the page shows what was meant, and the source differs only there.
#include "model/post/lines.h"
#include "parsers/editing/draft/draft_writer.h"
#include "parsers/editing/writing/fragments.h"
#include "parsers/registry/dialects.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_post.h"
#include "tests/support/suite.h"
#include "tests/support/writer.h"

#include <QDirIterator>
#include <QRegularExpression>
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
    // In LaTeX these may be moves that later diagrams show.
    const auto isBoldMove = [](const article::Run& run) {
        return run.style.bold && run.text.contains(QRegularExpression(R"(\d\.+ ?[a-hKQRBNO])"));
    };
    return block.takesCaret() && std::ranges::none_of(block.runs, isBoldMove) &&
           std::ranges::none_of(block.runs, isDiagramsLink) && !block.isArgument && block.text().size() > 1 &&
           block.kind != Block::Kind::Code && std::ranges::all_of(block.runs, [](const article::Run& run) {
               return run.kind == article::Run::Kind::Words && run.sourceLength != 0 && !run.style.code;
           });
}

/// Keys for a range of a block's text, and what the blocks should then be.
QString randomKeys(QRandomGenerator& random, const Patterns& patterns, int chosen, TextRange& range, Shown& meant) {
    const Block& block = meant.blocks[chosen];
    const QString text = block.text();
    const int action = range.empty() ? 0 : random.bounded(6);
    if (action <= 2) {
        const QString typed = action == 2 ? QString() : randomTyping(random);
        meant.texts[chosen].replace(range.begin, range.length(), typed);
        return action == 2 ? "⌫" : typed;
    }
    if (action == 3 && !patterns.bold.isEmpty()) {
        bool wasBold = true;
        for (int at = range.begin; at < range.end; ++at)
            wasBold = wasBold && (text[at].isSpace() || meant.weights[chosen][at] == u'b');
        meant.weights[chosen].replace(range.begin, range.length(), QString(range.length(), wasBold ? u'.' : u'b'));
        return "Ⓑ";
    }
    if (block.kind != Block::Kind::Paragraph || block.isIn(article::Frame::Kind::Cell))
        return {};
    if (action == 4) {
        range.end = range.begin;
        meant.texts.insert(chosen + 1, text.sliced(range.begin));
        meant.texts[chosen].truncate(range.begin);
        return "⏎";
    }
    if (!block.frames.empty() || text.contains(u'\n'))
        return {};
    return patterns.bullets.isEmpty() ? "Ⓠ" : QString("ⒽⓁⓃ").mid(random.bounded(3), 1);
}

/// The lines of a block and its neighbours, between which is all the markup that may change with it.
TextRange surroundingsOf(const article::Article& blocks, int chosen, const QString& text) {
    const int next = chosen + 1 < std::ssize(blocks) ? blocks[chosen + 1].position : 0;
    const bool hasNext = next < text.size() && next > blocks[chosen].position + 1;
    return {chosen > 0 ? lineStart(text, blocks[chosen - 1].position) : 0,
            hasNext ? lineEnd(text, next) : static_cast<int>(text.size())};
}

/// Returns what went wrong, if anything did.
QByteArray checkRandomEdit(PageWriter& writer, QRandomGenerator& random, int& made, int& refused) {
    Shown meant(writer);
    const int chosen = random.bounded(std::max(static_cast<int>(meant.blocks.size()), 1));
    if (meant.blocks.empty() || !isOrdinary(meant.blocks[chosen]))
        return {};
    const Block& block = meant.blocks[chosen];
    const QString text = block.text();
    const auto offset = [&] {
        const int at = random.bounded(static_cast<int>(text.size()) + 1);
        return at < text.size() && (text[at].isLowSurrogate() || text[at].isMark()) ? 0 : at;
    };
    const auto [from, to] = std::minmax({offset(), offset()});
    TextRange range{from, to};
    const QString keys = randomKeys(random, writer.dialect.patterns(), chosen, range, meant);
    writer.selection = {block.caretAt(range.begin), block.caretAt(range.end)};
    writer.styles.reset();
    const QString old = writer.text;
    const QByteArray where = ", keys " + keys.toUtf8() + " in\n" + excerptOf(writer);
    if (!writer.press(keys + "⎋")) {
        ++refused;
        qInfo("refused %s", where.constData());
        writer.text = old;
        return {};
    }
    ++made;
    const Shown after(writer);
    Replacements difference;
    replaceMinimally(difference, old, {0, static_cast<int>(old.size())}, writer.text);
    const char* fault =
        Shown::flat(after.texts) != Shown::flat(meant.texts) ? "other words"
        : after.diagrams != meant.diagrams                   ? "other diagrams"
        : keys == "Ⓑ" && after.inked() != meant.inked()      ? "other bold words"
        : !difference.empty() && !surroundingsOf(meant.blocks, chosen, old).contains(difference.front().range)
            ? "a change elsewhere"
            : nullptr;
    return fault ? where + "\ngave " + fault + " in\n" + excerptOf(writer) : QByteArray();
}

QByteArray checkRandomCommands(PageWriter& writer, QRandomGenerator& random) {
    const auto inkOf = [](const Shown& shown) {
        QString ink;
        for (const Block& block : shown.blocks)
            ink += block.kind == Block::Kind::Label ? QString() : block.words().simplified().remove(u' ');
        // A link without words is given its address.
        return ink.remove("https://example.org/a_(b)?c=1&d");
    };
    const auto size = static_cast<int>(writer.text.size());
    const int begin = random.bounded(size + 1);
    writer.selection = {begin, std::min(begin + std::array{0, 0, 9, 400}[random.bounded(4)], size)};
    writer.styles.reset();
    const QString commands = writer.selection.empty() ? "⏎↵ⒷⒾⓅⓁⓃⓆⓈⓉ" : "ⒷⒾⓀⓅⓁⓃⓆⓈⓉ";
    QString keys;
    for (int count = random.bounded(1, 4); count > 0; --count)
        keys += commands[random.bounded(static_cast<int>(commands.size()))];
    const Shown before(writer);
    const QByteArray where = ", keys " + keys.toUtf8() + " in\n" + excerptOf(writer);
    // Whatever is deleted or pasted there, it must not crash.
    PageWriter other = writer;
    const QString copy = writing::copyMarkup(other.place());
    other.press(QString("⌫⌦x⌫⌫⏎⌦").mid(random.bounded(6)));
    other.apply(writing::insertMarkup(other.place(), copy));

    for (const QChar key : std::as_const(keys)) {
        // These would replace a selection, or type an address.
        if (writer.selection.empty() ? key != u'Ⓚ' : key != u'⏎' && key != u'↵')
            writer.press(key);
    }
    writer.press("⎋");
    const Shown after(writer);
    const bool isKept = inkOf(after) == inkOf(before) && after.diagrams == before.diagrams;
    return isKept ? QByteArray() : where + "\nwhich became\n" + excerptOf(writer);
}

std::vector<std::pair<QString, PageWriter>> realPosts(int longest) {
    std::vector<std::pair<QString, PageWriter>> posts;
    for (QDirIterator files(sharedPath("corpus"), {"*.wiki", "*.md", "*.tex", "*.html", "*.txt"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        const Result<Input> input = classify(contentsOf(path), {}, dialectOfFile(path));
        if (input && input->dialect && input->document.text.size() <= longest)
            posts.emplace_back(files.fileName(),
                               PageWriter(input->dialect->id(),
                                          "‸" + QString(input->document.text).replace(u'«', u'"').replace(u'»', u'"')));
    }
    return posts;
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
                const QByteArray failure = checkRandomEdit(writer, random, made, refused);
                QVERIFY2(failure.isEmpty(), "seed " + QByteArray::number(seed) + failure);
            }
        }
        QVERIFY2(refused * 50 <= made, qPrintable(QString("%1 of %2").arg(refused).arg(made)));
    }

    void noCommandLosesWordsAnywhere_data() { thePageShowsWhatWasMeant_data(); }
    /// The text pane's caret may be anywhere, also inside markup.
    void noCommandLosesWordsAnywhere() {
        QFETCH(int, index);
        const Spellings& spellings = allSpellings()[index];
        for (int seed = 0; seed < rounds(12); ++seed) {
            QRandomGenerator random(seed);
            PageWriter writer(spellings.dialect, "‸" + randomPost(random, spellings).text);
            for (int step = 0; step < 10; ++step) {
                const QByteArray failure = checkRandomCommands(writer, random);
                QVERIFY2(failure.isEmpty(), "seed " + QByteArray::number(seed) + failure);
            }
        }
    }

    void realPostsAreWrittenAsTheyWereRead() {
        SKIP_WITHOUT_SHARED_FILES();
        for (const auto& [name, writer] : realPosts(1'000'000))
            QVERIFY2(writing::write(writing::read(writer.place().region).draft).text == writer.text, qPrintable(name));
    }

    void realPostsCanBeWrittenIn() {
        SKIP_WITHOUT_SHARED_FILES();
        int made = 0;
        int refused = 0;
        for (auto& [name, writer] : realPosts(30'000)) {
            QRandomGenerator random(qHash(name, 0));
            for (int step = 0; step < rounds(1); ++step) {
                const QByteArray failure =
                    checkRandomEdit(writer, random, made, refused) + checkRandomCommands(writer, random);
                QVERIFY2(failure.isEmpty(), name.toUtf8() + failure);
            }
        }
        QVERIFY2(made > 0 && refused * 20 <= made, qPrintable(QString("%1 of %2").arg(refused).arg(made)));
    }
};

BOARDMARK_SUITE(WritingLawsTest)

} // namespace boardmark::testing::writing_laws_test

#include "writing_laws_test.moc"
