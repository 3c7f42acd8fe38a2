boardmark_library(boardmark_parsers FOLDERS . * */*
    LINK boardmark_model PkgConfig::uchardet
    PRECOMPILE <QCoreApplication> <QRect> <QStringList>)
