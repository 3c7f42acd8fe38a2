boardmark_library(boardmark_model FOLDERS . * LINK Qt6::Core PRECOMPILE <QCoreApplication> <QRect> <QStringList>)
