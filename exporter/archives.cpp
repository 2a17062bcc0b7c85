#include "exporter/archives.h"

#include "base/file_system.h"

#include <archive.h>
#include <archive_entry.h>
#include <ctime>

namespace topple {

Status writeArchive(const Path& file, ArchiveKind kind, const std::string& prefix, const ExportFiles& contents,
                    const ExportProgress& goesOn) {
    const std::unique_ptr<archive, decltype(&archive_write_free)> out(archive_write_new(), archive_write_free);
    const auto failure = [&] {
        return cannotWrite(file, std::error_code(archive_errno(out.get()) > 0 ? archive_errno(out.get()) : EIO,
                                                 std::generic_category()));
    };
    if (kind == ArchiveKind::Zip) {
        archive_write_set_format_zip(out.get());
    } else {
        // It takes names as the bytes that they are, whatever the locale.
        archive_write_set_format_gnutar(out.get());
        archive_write_add_filter_gzip(out.get());
    }
    archive_write_set_bytes_in_last_block(out.get(), 1);
    if (archive_write_open_filename(out.get(), file.string().c_str()) != ARCHIVE_OK)
        return failure();

    double total = 1;
    for (const auto& [path, bytes] : contents.files)
        total += static_cast<double>(bytes->size());
    double done = 0;
    for (const auto& [path, bytes] : contents.files) {
        if (goesOn && !goesOn(done / total))
            return fail(TR("Export", "The export was canceled."));
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), (prefix + path).c_str());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_perm(entry.get(), contents.programs.contains(path) ? 0755 : 0644);
        archive_entry_set_size(entry.get(), static_cast<la_int64_t>(bytes->size()));
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        if (archive_write_header(out.get(), entry.get()) != ARCHIVE_OK ||
            archive_write_data(out.get(), bytes->data(), bytes->size()) != static_cast<la_ssize_t>(bytes->size()))
            return failure();
        done += static_cast<double>(bytes->size());
    }
    if (archive_write_close(out.get()) != ARCHIVE_OK)
        return failure();
    return {};
}

ArchiveListing listingOfArchive(const Path& file) {
    constexpr size_t kBlockBytes = 65536;
    constexpr la_int64_t kMostFirstBytes = 1'000'000;
    const std::unique_ptr<archive, decltype(&archive_read_free)> in(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(in.get());
    archive_read_support_format_tar(in.get());
    archive_read_support_filter_gzip(in.get());
    ArchiveListing listing;
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored) ||
                                 archive_read_open_filename(in.get(), file.string().c_str(), kBlockBytes) != ARCHIVE_OK)
        return listing;
    for (archive_entry* entry = nullptr; archive_read_next_header(in.get(), &entry) == ARCHIVE_OK;) {
        const std::string path = archive_entry_pathname(entry) != nullptr ? archive_entry_pathname(entry) : "";
        const la_int64_t length = archive_entry_size(entry);
        if (listing.lengths.empty() && length >= 0 && length < kMostFirstBytes) {
            listing.firstPath = path;
            listing.firstBytes.resize(static_cast<size_t>(length));
            archive_read_data(in.get(), listing.firstBytes.data(), listing.firstBytes.size());
        }
        listing.lengths.emplace(path, length);
    }
    // What could not be read may be anything.
    return archive_errno(in.get()) == 0 ? listing : ArchiveListing();
}

} // namespace topple
