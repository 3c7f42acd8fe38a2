#include "tests/support/laws.h"

#include "parsers/api/capabilities.h"
#include "parsers/encoding/encoding.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing {
namespace {

constexpr int editsPerRound = 6;

#define VERIFY_LAW(condition) QVERIFY2(condition, qPrintable(QString("seed %1 in:\n%2").arg(m_seed).arg(m_text)))

class Round {
public:
    Round(const LawSubject& subject, quint32 seed)
        : m_subject(subject), m_format(*subject.format), m_seed(seed), m_random(seed) {}

    void run() {
        writingIsFaithful();
        if (!QTest::currentTestFailed())
            nothingIsTouched();
        for (int i = 0; i < editsPerRound && !QTest::currentTestFailed(); ++i) {
            if (chance(m_random, 50))
                clickIsMinimal();
            else
                reshapingReadsBack();
        }
    }

private:
    /// The middle one of the three diagrams in the document.
    Span span() const { return scanAll(m_text).at(1); }
    Parsed parsed() const { return m_format.parse(span().range.in(m_text)); }

    void writingIsFaithful() {
        const Fitted fitted = m_format.fit(m_subject.randomDiagram(m_random));
        const QString written = m_text = m_format.write(fitted.diagram);
        VERIFY_LAW(fitted.acceptable());
        VERIFY_LAW(scanAll(written).size() == 1 && scanAll(written)[0].format == &m_format);
        VERIFY_LAW(m_format.parse(scanAll(written)[0].range.in(written)).diagram == fitted.diagram);

        m_text = "Prose  with café, $$x$$ and [brackets].\t\n\n" + written + "\n\nBetween.\n\n" +
                 m_subject.restyle(written, m_random) + "\n\nMore prose. \n\n" + written + pick(m_random, {"", "\n"});
        const int lineEnds = m_random.bounded(4);
        if (lineEnds == 1 || lineEnds == 2)
            m_text.replace("\n", lineEnds == 1 ? "\r\n" : "\r");
        else if (lineEnds == 3)
            m_text.replace(".\n", ".\r\n");
        VERIFY_LAW(scanAll(m_text).size() == 3);
        VERIFY_LAW(parsed().diagram == fitted.diagram);
    }

    void nothingIsTouched() {
        const FileFormat file =
            pick<FileFormat>(m_random, {{}, {"UTF-8", true}, {"UTF-16LE", true}, {"UTF-16BE", true}});
        const QByteArray bytes = encodeText(m_text, file).value() + pick(m_random, {"", "\xff\xfe"});
        const std::optional<DecodedText> opened = documentOf(bytes);
        VERIFY_LAW(opened && encodeText(opened->text, opened->format) == bytes);
        VERIFY_LAW(m_format.patch(span().range.in(m_text), parsed().diagram).empty());
        const Result<Patch> nothing = patchSpan(m_text, span(), parsed().diagram);
        VERIFY_LAW(nothing && nothing->replacements().empty());
    }

    void apply(const Diagram& wanted, const Result<Patch>& patch) {
        QVERIFY2(patch, qPrintable(QString("seed %1: %2\n%3\nto\n%4")
                                       .arg(m_seed)
                                       .arg(patch ? QString() : patch.error(), span().range.in(m_text),
                                            m_format.write(wanted))));
        const Diagram expected =
            fitInPlace(m_format, span().range.in(m_text),
                       m_subject.withoutCell ? m_format.normalizeEdit(parsed().diagram, wanted) : wanted)
                .diagram;
        const QString before = m_text.first(span().range.begin);
        const QString after = m_text.sliced(span().range.end);
        m_text = applied(m_text, patch->replacements());
        VERIFY_LAW(m_text.startsWith(before) && m_text.endsWith(after) && scanAll(m_text).size() == 3);
        VERIFY_LAW(parsed().diagram == expected);
    }

    void clickIsMinimal() {
        const Parsed old = parsed();
        const Cell cell(m_random.bounded(old.cells.columns()), m_random.bounded(old.cells.rows()));
        if (!hasCell(old.diagram, cell))
            return;
        const Diagram wanted = m_format.withCode(old.diagram, cell, pick(m_random, m_subject.codes)).value();
        const Result<Patch> patch = patchSpan(m_text, span(), wanted);
        const TextRange allowed = old.cells[cell].shifted(span().range.begin);
        const QString before = span().range.in(m_text).toString();
        for (const Replacement& replacement : m_subject.withoutCell || !patch ? Replacements() : patch->replacements())
            VERIFY_LAW(allowed.touches(replacement.range.begin) && allowed.touches(replacement.range.end));
        apply(wanted, patch);
        if (const auto& rest = m_subject.withoutCell; rest && !QTest::currentTestFailed())
            QCOMPARE(rest(span().range.in(m_text).toString(), old.diagram, cell), rest(before, old.diagram, cell));
    }

    void reshapingReadsBack() {
        const Diagram wanted = m_subject.reshape(parsed().diagram, m_random);
        apply(wanted, patchSpan(m_text, span(), wanted));
    }

    const LawSubject& m_subject;
    const Format& m_format;
    quint32 m_seed;
    QRandomGenerator m_random;
    QString m_text;
};

} // namespace

void checkLaws(const LawSubject& subject) {
    for (int seed = 1; seed <= rounds(300) && !QTest::currentTestFailed(); ++seed)
        Round(subject, seed).run();
}

} // namespace boardmark::testing
