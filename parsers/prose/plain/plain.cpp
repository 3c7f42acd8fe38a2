#include "parsers/prose/plain/plain.h"

#include "model/text/tr.h"
#include "parsers/prose/parser.h"

namespace boardmark::prose {
namespace {

class PlainParser final : public Parser {
public:
    using Parser::Parser;

private:
    void readLineStart(TextRange lineEnd) override { readQuotePrefix(lineEnd); }
    bool readMarkup() override { return readAddress(); }
};

class PlainDialect final : public Dialect {
public:
    QString id() const override { return QStringLiteral("plain"); }
    QString title() const override { return Tr::tr("Plain text"); }
    Signs signs() const override { return {.weak = "^> "}; }
    SyntaxTree parse(const ProseSource& source) const override { return PlainParser(source).parse(); }
    QString escape(const QString& text) const override { return text; }

    const Patterns& patterns() const override {
        static const Patterns all{.quote = {"> %1"}, .leadingSigns = u">"};
        return all;
    }
};

} // namespace

const Dialect& plainDialect() {
    static const PlainDialect dialect;
    return dialect;
}

} // namespace boardmark::prose
