#include "player/storage/game_storage.h"

#include "base/json.h"

#include <utility>

namespace topple {
namespace {

constexpr std::chrono::seconds kWriteDelay{1};

// A list, since keys may differ only in case.
std::string storageDocument(const StoredTexts& texts) {
    Data::List entries;
    for (const auto& [key, text] : texts)
        entries.emplace_back(Fields{{"key", key}, {"text", text}});
    return jsonDocument(Fields{{"topple", kFormatVersion}, {"stored", std::move(entries)}},
                        {.oneLinePerItem = {"stored"}});
}

std::optional<StoredTexts> textsInDocument(std::string_view bytes) {
    const Result<Data> json = parseJson(bytes);
    if (!json || !json->fields()["stored"].isList())
        return std::nullopt;
    StoredTexts texts;
    for (const Data& entry : json->fields()["stored"].list()) {
        if (!entry.fields()["key"].isText() || !entry.fields()["text"].isText())
            return std::nullopt;
        texts[entry.fields()["key"].text()] = entry.fields()["text"].text();
    }
    return texts;
}

Message notKeptBecause(const Error& error) {
    return {TR("Player", "What the game stores will not be kept. {0}"), error.message()};
}

} // namespace

GameStorage::GameStorage(Path file) : file_(std::move(file)) {
    load();
    thread_ = std::thread([this] { writeFromTimeToTime(); });
}

GameStorage::~GameStorage() {
    {
        const std::lock_guard lock(mutex_);
        isClosing_ = true;
    }
    wake_.notify_one();
    thread_.join();
    flush();
}

StoredTexts GameStorage::texts() {
    const std::lock_guard lock(mutex_);
    return texts_;
}

void GameStorage::apply(const StorageChange& change) {
    const std::lock_guard lock(mutex_);
    if (change.text)
        texts_[change.key] = *change.text;
    else
        texts_.erase(change.key);
    if (!std::exchange(hasChanges_, true))
        wake_.notify_one();
}

void GameStorage::flush() {
    const std::lock_guard fileLock(fileMutex_);
    std::unique_lock lock(mutex_);
    const bool isDue = std::exchange(hasChanges_, false) || hasWriteFailed_;
    if (!isDue || !mayWrite_)
        return;
    const StoredTexts snapshot = texts_;
    lock.unlock();
    const std::string document = storageDocument(snapshot);
    const Status written = writeFilesAtomically({{file_, document}});
    lock.lock();
    if (!std::exchange(hasWriteFailed_, !written) && !written)
        warnings_.push_back(notKeptBecause(written.error()));
}

std::vector<Message> GameStorage::takeWarnings() {
    const std::lock_guard lock(mutex_);
    return std::exchange(warnings_, {});
}

void GameStorage::load() {
    std::error_code ignored;
    if (!std::filesystem::exists(file_, ignored))
        return;
    const Result<std::string> bytes = readFile(file_);
    if (!bytes) {
        mayWrite_ = false;
        warnings_.push_back(notKeptBecause(bytes.error()));
    } else if (std::optional<StoredTexts> texts = textsInDocument(*bytes)) {
        texts_ = std::move(*texts);
    } else {
        setDamagedFileAside();
    }
}

void GameStorage::setDamagedFileAside() {
    std::error_code fault;
    Path aside = file_.string() + ".damaged";
    for (int number = 2; std::filesystem::exists(aside, fault); ++number)
        aside = file_.string() + ".damaged" + std::to_string(number);
    std::filesystem::rename(file_, aside, fault);
    mayWrite_ = !fault;
    if (fault)
        warnings_.push_back(
            notKeptBecause({.cause = TR("Player", "The file is damaged, and cannot be moved out of the way."),
                            .file = file_.string()}));
    else
        warnings_.emplace_back(
            TR("Player", "The game's stored data is damaged, so it starts without. The old file is kept as {0}"),
            aside.string());
}

void GameStorage::writeFromTimeToTime() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [this] { return hasChanges_ || isClosing_; });
        if (wake_.wait_for(lock, kWriteDelay, [this] { return isClosing_; }))
            return;
        lock.unlock();
        flush();
        lock.lock();
    }
}

} // namespace topple
