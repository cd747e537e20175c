// Every format that can be exported. The File menu and the `export` command both read this table.
#pragma once

#include <span>
#include <variant>

#include "ui/shell/export/export_request.h"

namespace triptych::ui {

/// What a format is made from.
enum class ExportSubject { Figure, Animation, Lecture };

/// The parts of a request that not every format has a use for.
enum class ExportOption { Notes, Width, FramesPerStep, Transition, FigureFormat, Questions };

struct ExportFormat {
  using MakeFile = std::function<QByteArray(const ExportRequest&)>;
  using FillFolder = QStringList (*)(const ExportRequest&, const QString& folder);

  bool accepts(ExportOption option) const { return std::ranges::contains(options, option); }

  ExportSubject subject;
  /// For `--format`, or for `--layout` among the PDFs of a lecture.
  QString name;
  /// Empty for a folder.
  QString extension;
  QString title;
  QString description;
  std::variant<MakeFile, FillFolder> writer;
  std::vector<ExportOption> options = {};
  /// What it gives away unless the user says otherwise.
  Answers usualAnswers = Answers::Hidden;
  /// For a figure.
  std::optional<Picture::Format> picture = {};
};

std::span<const ExportFormat> exportFormats();
/// The first with this name or extension, in either case. Null if there is none.
const ExportFormat* findFormat(ExportSubject subject, const QString& nameOrExtension);

/// Writes all of it or nothing, and returns the files' paths. Failures are InputErrors.
QStringList exportTo(const QString& path, const ExportFormat& format, ExportRequest request);

}  // namespace triptych::ui
