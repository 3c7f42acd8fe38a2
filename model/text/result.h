// The return type of operations that can fail: a value, or an error message for the user.
#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace boardmark {

template <typename Value = void>
using Result = tl::expected<Value, QString>;

inline tl::unexpected<QString> failure(QString reason) {
    return tl::unexpected<QString>(std::move(reason));
}

} // namespace boardmark
