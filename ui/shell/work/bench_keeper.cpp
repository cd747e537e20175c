#include "ui/shell/work/bench_keeper.h"

#include <nlohmann/json.hpp>

#include "ui/kit/files.h"
#include "ui/shell/work/bench_file.h"

namespace triptych::ui {

BenchKeeper::BenchKeeper(Bench& bench, const Catalogue& catalogue, const QString& folder)
    : bench_(bench), catalogue_(catalogue), file_(folder, [this]() -> KeptFile::Writer {
        Bench::Contents contents = bench_.contents();
        needsFile_ = needsFile_ || contents.views != Bench::Contents::opening(catalogue_).views;
        if (!needsFile_) return nullptr;
        return [contents = std::move(contents)] { return benchText(contents); };
      }) {
  connect(&bench, &Bench::changed, this, [this] {
    needsFile_ = true;
    file_.noteChange();
  });
  connect(&file_, &KeptFile::failed, this, [this](const QString& reason) {
    emit noticed(
        tr("Your pages cannot be kept for next time: %1. Save what you want to keep.").arg(reason));
  });
}

void BenchKeeper::resume() {
  QStringList problems;
  std::vector<Found> found = findFree(&problems);
  for (const QString& problem : problems)
    emit noticed(tr("Pages from an earlier run could not be read, and were left as they are. %1")
                     .arg(problem));
  if (found.empty()) return;
  // A window that was only looked at must not hide the one that was worked in.
  std::ranges::stable_partition(found, [this](const Found& one) { return isUsed(one.contents); });
  const auto holdsWork = [this](const Found& one) {
    return !describeWork(one.contents, catalogue_).isEmpty();
  };
  if (std::any_of(found.begin() + 1, found.end(), holdsWork))
    emit noticed(tr("Work from another window is kept too. It is under File › Other benches."));
  file_.adopt(std::move(found.front().file));
  needsFile_ = true;
  bench_.setContents(std::move(found.front().contents));
}

std::vector<BenchKeeper::Other> BenchKeeper::others() const {
  std::vector<Other> all;
  for (const auto& [file, contents] : findFree()) {
    if (!isUsed(contents)) continue;
    const QString work = describeWork(contents, catalogue_);
    all.push_back(
        {file.path, file.describeTime() + ": " + (work.isEmpty() ? contents.page->title : work)});
  }
  return all;
}

void BenchKeeper::takeUp(const QString& path) {
  std::vector<Found> found = findFree();
  const auto chosen =
      std::ranges::find(found, path, [](const Found& one) { return one.file.path; });
  if (chosen == found.end()) throw InputError("another window has taken that bench");
  putAway();
  file_.adopt(std::move(chosen->file));
  needsFile_ = true;
  bench_.setContents(std::move(chosen->contents));
  file_.noteChange();  // It is now the one that was used last.
}

void BenchKeeper::startAnother() {
  putAway();
  file_.startAnother();
  needsFile_ = false;
  bench_.setContents(Bench::Contents::opening(catalogue_));
}

std::vector<BenchKeeper::Found> BenchKeeper::findFree(QStringList* problems) const {
  std::vector<Found> found;
  for (FreeFile& file : file_.freeFiles()) {
    try {
      const Json json = file.read();
      Bench::Contents contents = readBench(Field(json), catalogue_);
      found.push_back({std::move(file), std::move(contents)});
    } catch (const InputError& error) {
      if (problems)
        *problems << QString::fromStdString(describeFile(file.path) + ": " + error.what());
    }
  }
  return found;
}

bool BenchKeeper::isUsed(const Bench::Contents& contents) const {
  return contents.parts != Bench::Contents::opening(catalogue_).parts;
}

void BenchKeeper::putAway() {
  if (const auto reason = file_.flush()) throw InputError(reason->toStdString());
}

}  // namespace triptych::ui
