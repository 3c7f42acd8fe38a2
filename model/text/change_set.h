// The replacements of one edit, through which any position in the text can be mapped.
#pragma once

#include "model/text/text.h"

#include <span>

namespace boardmark {

class ChangeSet {
public:
    /// Whether a position at an insertion, or inside a replaced range, maps to before or after the new text.
    enum class Bias { Before, After };

    ChangeSet() = default;
    explicit ChangeSet(Replacements replacements);
    /// One replacement that has the effect of several edits in a row. `result` is the text after the last.
    static ChangeSet combined(std::span<const ChangeSet> steps, QStringView result);

    /// In text order, and all measured in the old text.
    const Replacements& replacements() const { return m_replacements; }
    /// The replacements, each shifted by those before it, so that they can be applied one after another.
    Replacements inSequence() const;
    /// The change set that undoes this one. `before` is the old text.
    ChangeSet inverted(QStringView before) const;

    /// From the first replacement to the last, in the old text and in the new.
    TextRange oldRange() const;
    TextRange newRange() const;

    int map(int position, Bias bias = Bias::After) const;
    /// Text that is inserted at either end stays outside.
    TextRange map(TextRange range) const;
    /// Whether the range is untouched: nothing in it is replaced, and nothing is inserted inside it.
    bool keeps(TextRange range) const;

private:
    /// How much longer the first `count` replacements make the text.
    int growthOf(size_t count) const { return count == 0 ? 0 : m_growths[count - 1]; }

    Replacements m_replacements;
    std::vector<int> m_growths;
};

} // namespace boardmark
