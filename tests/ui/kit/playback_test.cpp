#include "ui/kit/page/playback.h"

#include <gmock/gmock.h>

namespace triptych::test {

namespace {

using namespace ui;

class Playing : public testing::Test {
 protected:
  Playing() {
    clock.detachFromRealTime();
    playback.setSteps({.count = 10, .perSecond = 4, .followsEnd = true},
                      Playback::Transition::Jump);
  }

  View view;
  Clock clock;
  Playback playback{view, clock};
};

TEST_F(Playing, MovesTheViewsOwnStepAtTheFiguresPace) {
  playback.togglePlay();
  clock.advance(0.625);
  EXPECT_EQ(view.step, 2);
  EXPECT_EQ(playback.position(), 2.5);
  playback.changeSpeed(true);
  clock.advance(0.5);
  EXPECT_EQ(view.step, 6);
  clock.advance(9);
  EXPECT_EQ(view.step, kLastStep);
  EXPECT_FALSE(playback.isMoving());
}

TEST_F(Playing, AGlideIsAtItsStepBeforeThePictureIs) {
  playback.glideTo(1);
  clock.advance(0.1);
  EXPECT_EQ(view.step, 1);
  EXPECT_THAT(playback.position(), testing::AllOf(testing::Gt(0), testing::Lt(1)));
  clock.advance(0.2);
  EXPECT_EQ(playback.position(), 1);
}

TEST_F(Playing, KnowsWhereItIsGoingOnlyIfItWasTold) {
  playback.playTo(8);
  EXPECT_EQ(playback.destination(), 8);
  playback.rest();
  playback.togglePlay();
  EXPECT_EQ(playback.destination(), 0);
}

TEST_F(Playing, AStepBeyondAnUnfinishedFigureIsKept) {
  view.step = 25;
  playback.rest();
  EXPECT_EQ(playback.step(), 10);
  playback.setSteps({.count = 30}, Playback::Transition::Jump);
  EXPECT_EQ(playback.position(), 25);
}

}  // namespace

}  // namespace triptych::test
