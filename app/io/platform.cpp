#include "app/io/platform.h"

#include "app/io/paths.h"
#include "parsers/encoding/encoding.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QFontDatabase>
#include <QSysInfo>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <set>

#include <fcntl.h>
#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
// Must follow qt_windows.h.
#include <shellapi.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/xattr.h>
#endif

namespace boardmark {

QString fromSystem(const QByteArray& bytes) {
    return fromUtf8WithEscapes(bytes);
}

QByteArray toSystem(const QString& text) {
    return toUtf8WithEscapes(text);
}

#ifdef Q_OS_WIN

namespace {

/// The shells of Windows leave wildcards to the program. A word that matches no file stays, as on Unix.
QStringList filesMatching(const QString& word) {
    const QString folder = folderOf(word);
    const QString pattern = nameOf(word);
    QStringList paths;
    if (pattern.contains(u'*') || pattern.contains(u'?')) {
        for (const QString& name : QDir(folder).entryList({pattern}, QDir::Files))
            paths += folder + name;
    }
    return paths.isEmpty() ? QStringList(word) : paths;
}

} // namespace

QStringList startProcess(int /*argc*/, char** /*argv*/) {
    for (FILE* stream : {stdin, stdout})
        _setmode(_fileno(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    // `argv` has lost any character that the system's code page lacks.
    int count = 0;
    const std::unique_ptr<wchar_t*[], decltype(&LocalFree)> wide(CommandLineToArgvW(GetCommandLineW(), &count),
                                                                 &LocalFree);
    QStringList words;
    for (int index = 1; index < count; ++index)
        words += filesMatching(QString::fromWCharArray(wide[index]));
    return words;
}

void addBundledFonts() {
    for (const QFileInfo& font : QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
}

std::filesystem::path nativePath(const QString& path) {
    return path.toStdWString();
}

QString pathOf(const std::filesystem::path& native) {
    return QString::fromStdWString(native.generic_wstring());
}

/// MinGW's standard library has whole seconds, and would miss a change just after ours.
std::optional<FileTime> modificationTime(const QString& path) {
    const QDateTime time = QFileInfo(path).lastModified();
    const std::chrono::sys_time<std::chrono::milliseconds> since(std::chrono::milliseconds(time.toMSecsSinceEpoch()));
    return time.isValid() ? std::optional<FileTime>(FileTime::clock::from_sys(since)) : std::nullopt;
}

QString standardInputPath() {
    return {};
}

Result<OpenFile> openFile(const QString& path, OpenMode opening) {
    const bool creates = opening == OpenMode::Create || opening == OpenMode::CreatePrivate;
    auto file = std::make_unique<QFile>(path);
    // WriteOnly would truncate the file.
    if (!file->open(QIODevice::Unbuffered | (opening == OpenMode::Read ? QIODevice::ReadOnly : QIODevice::ReadWrite) |
                    (creates ? QIODevice::NewOnly : QIODevice::ExistingOnly)))
        return failure(file->errorString());
    return file;
}

Result<> syncToDisk(QFile& file) {
    return _commit(file.handle()) == 0 ? Result<>() : failure(qt_error_string());
}

void syncFolder(const QString& /*folder*/) {}

QByteArray processNamespace() {
    return QSysInfo::machineHostName().toUtf8();
}

bool isRunning(int processId) {
    const std::unique_ptr<void, decltype(&CloseHandle)> process(OpenProcess(SYNCHRONIZE, FALSE, processId),
                                                                &CloseHandle);
    return process ? WaitForSingleObject(process.get(), 0) != WAIT_OBJECT_0 : GetLastError() != ERROR_INVALID_PARAMETER;
}

std::span<const int> terminationSignals() {
    static constexpr std::array all{SIGINT, SIGTERM, SIGBREAK};
    return all;
}

#else

QStringList startProcess(int argc, char** argv) {
    // Exceeding the file size limit then gives a write error instead of killing the program.
    std::signal(SIGXFSZ, SIG_IGN);
    QStringList words;
    for (int index = 1; index < argc; ++index)
        words += fromSystem(argv[index]);
    return words;
}

void addBundledFonts() {}

std::filesystem::path nativePath(const QString& path) {
    return toSystem(path).toStdString();
}

QString pathOf(const std::filesystem::path& native) {
    return fromSystem(native.c_str());
}

std::optional<FileTime> modificationTime(const QString& path) {
    std::error_code error;
    const FileTime time = std::filesystem::last_write_time(nativePath(path), error);
    return error ? std::nullopt : std::optional(time);
}

QString standardInputPath() {
    return QStringLiteral("/dev/stdin");
}

Result<OpenFile> openFile(const QString& path, OpenMode opening) {
    const bool reads = opening == OpenMode::Read;
    const bool creates = opening == OpenMode::Create || opening == OpenMode::CreatePrivate;
    const int flags = O_CLOEXEC | (reads ? O_RDONLY : O_WRONLY) | (creates ? O_CREAT | O_EXCL : 0);
    const int descriptor = ::open(toSystem(path).constData(), flags, opening == OpenMode::Create ? 0666 : 0600);
    if (descriptor < 0)
        return failure(qt_error_string());
    auto file = std::make_unique<QFile>();
    if (!file->open(descriptor, QIODevice::Unbuffered | (reads ? QIODevice::ReadOnly : QIODevice::WriteOnly),
                    QFileDevice::AutoCloseHandle))
        return failure(file->errorString());
    return file;
}

Result<> syncToDisk(QFile& file) {
    // Some file systems do not support fsync.
    return fsync(file.handle()) == 0 || errno == EINVAL || errno == ENOTSUP ? Result<>() : failure(qt_error_string());
}

void syncFolder(const QString& folder) {
    if (const int descriptor = ::open(toSystem(folder).constData(), O_CLOEXEC | O_RDONLY); descriptor >= 0) {
        fsync(descriptor);
        ::close(descriptor);
    }
}

QByteArray processNamespace() {
    std::error_code ignored;
    return QSysInfo::machineHostName().toUtf8() + std::filesystem::read_symlink("/proc/self/ns/pid", ignored).c_str();
}

bool isRunning(int processId) {
    if (kill(processId, 0) != 0 && errno == ESRCH)
        return false;
    // A zombie process keeps its ID until its parent reaps it.
    QFile status(QStringLiteral("/proc/%1/status").arg(processId));
    return !status.open(QIODevice::ReadOnly) || !status.readAll().contains("\nState:\tZ");
}

std::span<const int> terminationSignals() {
    static constexpr std::array all{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    return all;
}

#endif

#if defined(Q_OS_WIN) || defined(Q_OS_DARWIN)

bool hasDisplay() {
    return true;
}

/// Qt's offscreen platform finds no fonts on these systems.
void useHeadlessPlatform() {
    qputenv("QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM", "1");
}

#else

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void useHeadlessPlatform() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

#endif

Result<> syncToDisk(const QStringList& paths) {
    [[maybe_unused]] std::set<quint64> syncedDevices;
    for (const QString& path : paths) {
        const Result<OpenFile> file = openFile(path, OpenMode::Overwrite);
        if (!file)
            return failure(file.error());
#ifdef Q_OS_LINUX
        // Each fsync takes milliseconds, so one syncfs is much faster for many files.
        constexpr int many = 32;
        if (struct stat status{}; paths.size() >= many && fstat((*file)->handle(), &status) == 0) {
            if (syncedDevices.insert(status.st_dev).second && syncfs((*file)->handle()) != 0)
                return failure(qt_error_string());
            continue;
        }
#endif
        if (Result<> synced = syncToDisk(**file); !synced)
            return synced;
    }
    return {};
}

bool isSystemKey([[maybe_unused]] const QKeySequence& key) {
#ifdef Q_OS_DARWIN
    return key == QKeySequence(Qt::CTRL | Qt::Key_H) || key == QKeySequence(Qt::CTRL | Qt::Key_M);
#else
    return false;
#endif
}

#ifdef Q_OS_LINUX

namespace {

constexpr qsizetype longestAttribute = 1 << 16;

QList<QByteArray> attributeNames(const char* path) {
    QByteArray names(longestAttribute, Qt::Uninitialized);
    names.resize(std::max<qsizetype>(listxattr(path, names.data(), names.size()), 0));
    QList<QByteArray> list = names.split('\0');
    list.removeAll(QByteArray());
    return list;
}

/// Also removes attributes that only `to` has, such as an inherited access control list.
bool copyAttributes(const char* from, const char* to) {
    const QList<QByteArray> names = attributeNames(from);
    for (const QByteArray& name : attributeNames(to)) {
        if (!names.contains(name) && removexattr(to, name.constData()) != 0)
            return false;
    }
    QByteArray value(longestAttribute, Qt::Uninitialized);
    return std::ranges::all_of(names, [&](const QByteArray& name) {
        const ssize_t size = getxattr(from, name.constData(), value.data(), value.size());
        return size >= 0 && setxattr(to, name.constData(), value.constData(), size, 0) == 0;
    });
}

} // namespace

bool copyFileMetadata(const std::filesystem::path& staged, const std::filesystem::path& target) {
    struct stat old {};
    return stat(target.c_str(), &old) == 0 && old.st_nlink == 1 && chown(staged.c_str(), old.st_uid, old.st_gid) == 0 &&
           copyAttributes(target.c_str(), staged.c_str()) && chmod(staged.c_str(), old.st_mode & ALLPERMS) == 0;
}

#elif defined(Q_OS_WIN)

namespace {

bool hasOneName(const std::filesystem::path& path) {
    const HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                    OPEN_EXISTING, 0, nullptr);
    const std::unique_ptr<void, decltype(&CloseHandle)> closer(file == INVALID_HANDLE_VALUE ? nullptr : file,
                                                               &CloseHandle);
    BY_HANDLE_FILE_INFORMATION information{};
    return closer && GetFileInformationByHandle(file, &information) && information.nNumberOfLinks == 1;
}

/// Such as the mark of a file that was downloaded.
bool copyStreams(const std::filesystem::path& from, const std::filesystem::path& to) {
    WIN32_FIND_STREAM_DATA stream{};
    const HANDLE search = FindFirstStreamW(from.c_str(), FindStreamInfoStandard, &stream, 0);
    if (search == INVALID_HANDLE_VALUE)
        return true;
    const std::unique_ptr<void, decltype(&FindClose)> closer(search, &FindClose);
    for (bool hasMore = true; hasMore; hasMore = FindNextStreamW(search, &stream)) {
        const std::wstring name = stream.cStreamName;
        if (name != L"::$DATA" && !CopyFileW((from.native() + name).c_str(), (to.native() + name).c_str(), FALSE))
            return false;
    }
    return true;
}

bool copySecurity(const std::filesystem::path& from, const std::filesystem::path& to) {
    constexpr SECURITY_INFORMATION parts = OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION;
    DWORD size = 0;
    GetFileSecurityW(from.c_str(), parts, nullptr, 0, &size);
    std::vector<char> descriptor(size);
    return size > 0 && GetFileSecurityW(from.c_str(), parts, descriptor.data(), size, &size) &&
           SetFileSecurityW(to.c_str(), parts, descriptor.data());
}

} // namespace

bool copyFileMetadata(const std::filesystem::path& staged, const std::filesystem::path& target) {
    const DWORD attributes = GetFileAttributesW(target.c_str());
    return hasOneName(target) && (attributes & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_ENCRYPTED)) == 0 &&
           copyStreams(target, staged) && SetFileAttributesW(staged.c_str(), attributes) &&
           copySecurity(target, staged);
}

#else

/// Other systems have file metadata that cannot be copied here, so files are overwritten in place.
bool copyFileMetadata(const std::filesystem::path& /*staged*/, const std::filesystem::path& /*target*/) {
    return false;
}

#endif

} // namespace boardmark
