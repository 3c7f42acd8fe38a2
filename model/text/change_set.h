// The replacements of one edit, through which any position in the text can be mapped.
#pragma once

#include "model/text/text.h"

#include <span>

namespace boardmark {

class ChangeSet {
public:
    /// Which side of the new text a position takes, if it is where that is inserted or inside what it replaces.
    enum class Bias { Before, After };

    ChangeSet() = default;
    explicit ChangeSet(Replacements replacements);
    /// One replacement that has the effect of several edits in a row. `result` is the text after the last.
    static ChangeSet combined(std::span<const ChangeSet> steps, QStringView result);

    /// In text order, and all measured in the old text.
    const Replacements& replacements() const { return m_replacements; }
    /// Each measured in the text as those before it leave it, to be made one after another.
    Replacements inSequence() const;
    /// What undoes it. `before` is the old text.
    ChangeSet inverted(QStringView before) const;

    /// From the first replacement to the last, in the old text and in the new.
    TextRange oldRange() const;
    TextRange newRange() const;

    int map(int position, Bias bias = Bias::After) const;
    /// Text that is inserted at either end stays outside.
    TextRange map(TextRange range) const;
    /// Whether every character of a range stays, with nothing inserted between them.
    bool keeps(TextRange range) const;

private:
    /// How much longer the first `count` replacements make the text.
    int growthOf(size_t count) const { return count == 0 ? 0 : m_growths[count - 1]; }

    Replacements m_replacements;
    std::vector<int> m_growths;
};

} // namespace boardmark
