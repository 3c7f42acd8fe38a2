// Translates user-visible strings.
#pragma once

#include <QCoreApplication>

/// The one translation context: a phrase is translated once, wherever it is used.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};
