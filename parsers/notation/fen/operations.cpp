#include "parsers/notation/fen/operations.h"

#include "model/chess/notation.h"
#include "model/text/searching.h"
#include "parsers/notation/fen/fields.h"
#include "parsers/notation/moves/square_names.h"

#include <QRegularExpression>

namespace boardmark::fen {
namespace {

struct Operation {
    QString opcode;
    std::vector<TextRange> operands;

    bool holdsMoves() const { return isAmong(opcode, u"am bm pm pv sm"); }
};

std::vector<Operation> operationsOf(QStringView source, TextRange fields) {
    static const QRegularExpression token(QStringLiteral(R"re("[^"]*"|[^\s;]+|;)re"));
    fields.begin += fieldsIn(fields.in(source)).end;
    std::vector<Operation> operations;
    if (!isOperations(fields.in(source).trimmed()))
        return operations;
    bool starts = true;
    for (const QRegularExpressionMatch& match : token.globalMatch(fields.in(source).toString())) {
        if (match.capturedView() == u";")
            starts = true;
        else if (std::exchange(starts, false))
            operations.push_back({match.captured()});
        else
            operations.back().operands.push_back(rangeOf(match, 0).shifted(fields.begin));
    }
    return operations;
}

} // namespace

void renameOperations(ReferenceUpdate& update, QStringView source, TextRange fields, const Transform& transform) {
    for (const Operation& operation : operationsOf(source, fields)) {
        for (const TextRange operand : operation.operands) {
            if (operation.holdsMoves())
                chess::renameMove(update, source, operand, transform);
            else if (operation.opcode != u"id")
                chess::reportReferencesInText(update, operand.in(source), transform);
        }
    }
}

QStringList illegalOperations(QStringView source, TextRange fields, const chess::Position& position) {
    QStringList errors;
    for (const Operation& operation : operationsOf(source, fields)) {
        chess::Position reached = position;
        for (const TextRange word : operation.holdsMoves() ? operation.operands : std::vector<TextRange>()) {
            const chess::ReadMove read = chess::readMove(reached, word.in(source));
            if (read.outcome != chess::ReadMove::Outcome::Legal) {
                errors += chess::moveError(read.outcome, word.in(source).left(24).toString());
                break;
            }
            // Only `pv` is a sequence. The other opcodes list alternatives.
            if (operation.opcode == u"pv")
                chess::play(reached, read.move);
        }
    }
    return errors;
}

} // namespace boardmark::fen
