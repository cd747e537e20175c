#include "ui/shell/export/animation.h"

#include <nlohmann/json.hpp>

#include "core/common/text.h"
#include "ui/kit/widgets/transition.h"
#include "ui/shell/export/export_folder.h"
#include "ui/shell/export/file_names.h"

namespace triptych::ui {
namespace {

constexpr double kSmoothRate = 25;

Still stillOf(const Scene& scene, const ExportRequest& request) {
  constexpr double kPixelsPerUnit = 2;
  const PrintedScene printed(scene, {}, request.answers, request.pace);
  const Frame frame(*printed.figure, kStandardFrame, printed.view, {});
  QImage image =
      Picture::uncropped(printed.figure, printed.view, frame.position, scene.shows.legend)
          .image(kPixelsPerUnit);
  image.setDevicePixelRatio(kPixelsPerUnit);
  return {QPixmap::fromImage(image),
          printed.figure->skeleton(frame).mapped(frame.projection.toFrame())};
}

// It is slower than in the window, where nobody should have to wait for it.
Animation transitionOf(const ExportRequest& request) {
  constexpr int kWaiting = 20;
  constexpr int kMoving = 36;
  if (request.lecture.size() != 2)
    throw InputError("a transition needs a figure in this scene and in the one before it");
  return {kWaiting + kMoving + 1, kSmoothRate,
          [from = stillOf(request.lecture[0], request),
           to = stillOf(request.lecture[1], request)](int frame) {
            const double time = std::max(0.0, 1.0 * (frame - kWaiting) / kMoving);
            return Picture(
                [=](QPainter& painter) {
                  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
                  paintTransition(painter, from, to, time, {});
                },
                {{}, kStandardFrame});
          }};
}

}  // namespace

Animation animationOf(const ExportRequest& request, bool isFilm) {
  // A film of very many steps goes faster than the window does, and leaves some out.
  constexpr std::int64_t kMostFramesOfAFilm = 1500;
  if (request.isTransition) return transitionOf(request);
  const Scene& scene = request.lecture[0];
  if (scene.view.answersHidden && request.answers == Answers::Hidden)
    throw InputError(
        std::string("this scene hides its answer, and its steps would give that away") +
        (request.lecture.isHomework ? "" : "; to write them all the same, add --answers shown"));
  const auto printed =
      std::make_shared<PrintedScene>(scene, QString(), Answers::Shown, request.pace);
  const Steps steps = printed->figure->steps(printed->view);
  if (steps.count == 0) throw InputError("this figure has no steps to animate");

  const int perStep = request.framesPerStep.value_or(
      isFilm ? std::clamp(qRound(kSmoothRate / steps.perSecond), 1, 12) : 1);
  std::int64_t moves = std::int64_t{steps.count} * perStep;
  if (isFilm && !request.framesPerStep) moves = std::min(moves, kMostFramesOfAFilm);
  if (moves >= kMostFrames)
    throw InputError("this animation has " + withCommas(moves + 1) + " frames; the limit is " +
                     withCommas(kMostFrames));
  return {static_cast<int>(moves + 1), std::min(perStep * steps.perSecond, 2 * kSmoothRate),
          [printed, moves, count = steps.count, &request](int frame) {
            const double position = 1.0 * frame * count / static_cast<double>(moves);
            printed->show(viewAt(printed->scene, {true, static_cast<int>(position)}), request.pace);
            return Picture::uncropped(printed->figure, printed->view, position,
                                      printed->scene.shows.legend);
          }};
}

QByteArray makeAnimationPdf(const ExportRequest& request) {
  const Animation animation = animationOf(request, false);
  PdfFile pdf(kStandardFrame, request.lecture[0].plainTitle());
  for (int frame = 0; frame < animation.frames; ++frame) {
    request.pace.report(1.0 * frame / animation.frames);
    pdf.addPage(animation.frame(frame));
  }
  return pdf.finish();
}

QStringList writeFrames(const ExportRequest& request, const QString& folder) {
  const Animation animation = animationOf(request, false);
  QStringList names;
  for (int frame = 0; frame < animation.frames; ++frame)
    names << "frame-" + paddedNumber(frame, animation.frames - 1, 4) + ".png";
  refuseLeftovers(folder, QRegularExpression(kFrameName), names);
  ExportFolder files(folder);
  for (int frame = 0; frame < animation.frames; ++frame) {
    request.pace.report(1.0 * frame / animation.frames);
    files.add(names[frame], animation.frame(frame).encode(Picture::Format::Png, {}));
  }
  return files.finish();
}

}  // namespace triptych::ui
