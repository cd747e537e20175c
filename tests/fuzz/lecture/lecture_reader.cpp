#include <nlohmann/json.hpp>

#include <QApplication>

#include <cstdlib>

#include "app/catalogue/catalogue.h"
#include "ui/shell/lecture/lecture_file.h"
#include "ui/shell/scene/slide.h"

namespace triptych::ui {

// For libFuzzer: no file may crash the lecture reader or the slide that it describes, and whatever
// is accepted must be written faithfully.
namespace {

void paint(const Lecture& lecture, const Scene& scene) {
  const FigurePtr figure = finiteDraft(*scene.page, scene.state.json());
  const Slide slide({scene, lecture.macros, figure->analysis(), scene.view, {}});
  QImage image(64, 36, QImage::Format_RGB32);
  QPainter painter(&image);
  painter.scale(0.05, 0.05);
  slide.paintStill(painter, *figure, scene.view, scene.ink, {.showsReveal = true});
}

void check(const QByteArray& bytes) {
  std::optional<Lecture> lecture;
  try {
    lecture = parseLecture(bytes, catalogue()).lecture;
  } catch (const InputError&) {
    return;
  }
  const QByteArray written = lectureText(*lecture);
  if (lectureText(parseLecture(written, catalogue()).lecture) != written) std::abort();
  for (const auto& scene : lecture->scenes) paint(*lecture, *scene);
}

}  // namespace

}  // namespace triptych::ui

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static int arguments = 0;
  // It is never destroyed, since libFuzzer may leave from another thread.
  [[maybe_unused]] static const auto* const kApplication = new QApplication(arguments, nullptr);
  triptych::ui::check(QByteArray::fromStdString({data, data + size}));
  return 0;
}
