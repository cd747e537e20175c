#include "ui/shell/export/figure_files.h"

#include <nlohmann/json.hpp>

#include <QDir>

#include <format>

#include "core/common/text.h"
#include "ui/kit/files.h"
#include "ui/kit/vector/legibility.h"
#include "ui/kit/vector/tikz.h"
#include "ui/shell/export/animation.h"
#include "ui/shell/export/export_folder.h"
#include "ui/shell/export/file_names.h"
#include "ui/shell/export/formats.h"

namespace triptych::ui {
namespace {

QString figureName(const Lecture& lecture, int index, const QString& extension) {
  const QString title = safeFileName(lecture[index].plainTitle());
  return paddedNumber(index + 1, lecture.size(), 2) + (title.isEmpty() ? "" : "-") + title + '.' +
         extension;
}

std::future<QByteArray> figureOf(const ExportRequest& request, int index, Picture::Format format) {
  const Scene& scene = request.lecture[index];
  const QString title = scene.plainTitle();
  Picture picture =
      PrintedScene(scene, request.lecture.macros, request.answers, request.pace).picture();
  if (request.centimetres) {
    picture = picture.fittedTo(*request.centimetres / 2.54 * kUnitsPerInch);
    if (const double points = smallestLabelOf(picture.vectors()); points < kSmallestLegible)
      request.pace.warn(
          std::format("{} has labels of only {:.1f} points, with no room to grow; about {:.0f} cm "
                      "would suit it",
                      title.isEmpty() ? "a figure" : inQuotes(title.toStdString()),
                      std::floor(10 * points) / 10,
                      std::ceil(*request.centimetres * kSmallestLegible / points)));
  }
  return picture.startEncoding(format, title, request.pace.warn);
}

// Two PDFs of one figure differ in their dates, and in the order of their fonts.
QStringList contentsOf(const QByteArray& picture) {
  static const QRegularExpression kStream(R"((?s)\bstream\r?\n(?!<\?xpacket)(.*?)endstream)");
  const QString text = QString::fromLatin1(picture);
  if (!picture.startsWith("%PDF-")) return {text};
  QStringList streams;
  for (const QRegularExpressionMatch& match : kStream.globalMatch(text))
    streams << match.captured(1);
  streams.sort();
  return streams;
}

// A lecturer's own notes may well be called 01-intro.tex.
bool isUsersOwnTex(const QString& path) {
  return path.endsWith(".tex") && QFileInfo(path).isFile() &&
         !readBytes(path).startsWith(kTikzSignature);
}

// A scene's figure in another format may stay, unless it could show what this export hides.
bool isHarmless(const QString& path, const ExportRequest& request) {
  const QFileInfo file(path);
  const ExportFormat* format = findFormat(ExportSubject::Figure, file.suffix());
  if (format == nullptr || isUsersOwnTex(path)) return true;
  const Lecture& lecture = request.lecture;
  const int index = file.baseName().section('-', 0, 0).toInt() - 1;
  if (index < 0 || index >= lecture.size() ||
      file.fileName() != figureName(lecture, index, file.suffix()))
    return false;
  if (request.answers == Answers::Shown || !keepsSomethingBack(lecture[index])) return true;
  ExportRequest quiet = request;
  quiet.pace.warn = [](const std::string&) {};
  return contentsOf(figureOf(quiet, index, *format->picture).get()) == contentsOf(readBytes(path));
}

void checkFolder(const ExportRequest& request, const QString& folder, const QStringList& names) {
  const Lecture& lecture = request.lecture;
  // Longer numbers are taken for years, unless this lecture needs them.
  const QRegularExpression numbered(
      QString(R"(^\d{2,%1}(-.*)?\.[a-z]+$)").arg(paddedNumber(0, lecture.size(), 3).size()));
  refuseLeftovers(folder, numbered, names, [&](const QString& name) {
    return isHarmless(QDir(folder).filePath(name), request);
  });
  const auto hides = [](const auto& scene) { return keepsSomethingBack(*scene); };
  if (request.answers == Answers::Hidden && std::ranges::any_of(lecture.scenes, hides))
    refuseLeftovers(folder, QRegularExpression(kFrameName), {});
  for (const QString& name : names)
    if (const QString path = QDir(folder).filePath(name); isUsersOwnTex(path))
      throw InputError(describeFile(path) +
                       " was not made by Triptych, and would be replaced; choose another folder");
}

}  // namespace

QByteArray makeFigure(const ExportRequest& request, Picture::Format format) {
  return figureOf(request, 0, format).get();
}

QStringList writeFigures(const ExportRequest& request, const QString& folder) {
  const Lecture& lecture = request.lecture;
  const QString extension =
      std::ranges::find(exportFormats(), request.figureFormat, &ExportFormat::picture)->extension;
  QStringList names;
  for (int index = 0; index < lecture.size(); ++index)
    names << figureName(lecture, index, extension);
  checkFolder(request, folder, names);
  ExportFolder files(folder);
  // Each is collected once the next has been drawn.
  std::future<QByteArray> previous;
  for (int index = 0; index < lecture.size(); ++index) {
    request.pace.report(1.0 * index / lecture.size());
    std::future<QByteArray> drawn = figureOf(request, index, request.figureFormat);
    if (previous.valid()) files.add(names[index - 1], previous.get());
    previous = std::move(drawn);
  }
  if (previous.valid()) files.add(names.back(), previous.get());
  return files.finish();
}

}  // namespace triptych::ui
