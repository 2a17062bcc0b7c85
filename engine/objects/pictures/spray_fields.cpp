#include "engine/objects/pictures/spray_fields.h"

namespace topple {
namespace {

constexpr double kLargestSpraySetting = 100'000;

SprayFields::Birth declareParticleBirth(KindBuilder& kind) {
    kind.category(TR("Particles", "New particles"));
    return {
        kind.setting(
            {.id = "rate",
             .label = TR("Particles", "Rate"),
             .help = TR("Particles", "How many particles it sprays in a second. For a single burst, how many in all."),
             .fallback = 50,
             .minimum = 0,
             .maximum = kLargestSpraySetting,
             .step = 10},
            {TR("Particles", "Set rate"), TR("Particles", "Set rate to {value}"), "Rate"}),
        kind.setting({.id = "cone",
                      .label = TR("Particles", "Cone"),
                      .help = TR("Particles",
                                 "How widely they spread around the object's angle, in degrees. 360 is all around."),
                      .fallback = 60,
                      .minimum = 0,
                      .maximum = 360,
                      .step = 10},
                     {TR("Particles", "Set cone"), TR("Particles", "Set cone to {value}"), "Cone"}),
        kind.setting({.id = "speed",
                      .label = TR("Particles", "Speed"),
                      .help = TR("Particles", "How fast a particle starts, in pixels per second."),
                      .fallback = 200,
                      .minimum = 0,
                      .maximum = kLargestSpraySetting,
                      .step = 10},
                     {TR("Particles", "Set speed"), TR("Particles", "Set speed to {value}"), "Speed"}),
        kind.setting(
            {.id = "particleSize",
             .label = TR("Particles", "Particle size"),
             .help = TR("Particles", "How wide a particle starts, in pixels."),
             .fallback = 12,
             .minimum = 0,
             .maximum = kLargestSpraySetting},
            {TR("Particles", "Set particle size"), TR("Particles", "Set particle size to {value}"), "ParticleSize"}),
        kind.setting({.id = "particleOpacity",
                      .label = TR("Particles", "Particle opacity"),
                      .help = TR("Particles", "How solid a particle starts, from 0 to 100."),
                      .fallback = 100,
                      .minimum = 0,
                      .maximum = 100,
                      .step = 10},
                     {TR("Particles", "Set particle opacity"), TR("Particles", "Set particle opacity to {value}"),
                      "ParticleOpacity"}),
    };
}

SprayFields::Life declareParticleLife(KindBuilder& kind) {
    kind.category(TR("Particles", "In flight"));
    return {
        kind.setting({.id = "lifetime",
                      .label = TR("Particles", "Lifetime"),
                      .help = TR("Particles", "How many seconds a particle lasts."),
                      .fallback = 1,
                      .minimum = 0,
                      .maximum = kLargestSpraySetting,
                      .step = 0.1},
                     {TR("Particles", "Set lifetime"), TR("Particles", "Set lifetime to {value}"), "Lifetime"}),
        kind.setting({.id = "growth",
                      .label = TR("Particles", "Growth"),
                      .help = TR("Particles", "The pixels by which a particle grows in a second. Below 0, it shrinks."),
                      .fallback = 0,
                      .minimum = -kLargestSpraySetting,
                      .maximum = kLargestSpraySetting},
                     {TR("Particles", "Set growth"), TR("Particles", "Set growth to {value}"), "Growth"}),
        kind.setting(
            {.id = "acceleration",
             .label = TR("Particles", "Acceleration"),
             .help = TR("Particles", "The speed that a particle gains in a second. Below 0, it slows to a stop."),
             .fallback = -150,
             .minimum = -kLargestSpraySetting,
             .maximum = kLargestSpraySetting,
             .step = 10},
            {TR("Particles", "Set acceleration"), TR("Particles", "Set acceleration to {value}"), "Acceleration"}),
        kind.setting(
            {.id = "gravity",
             .label = TR("Particles", "Gravity"),
             .help = TR("Particles", "The downward speed that a particle gains in a second. Below 0, it rises."),
             .fallback = 0,
             .minimum = -kLargestSpraySetting,
             .maximum = kLargestSpraySetting,
             .step = 10},
            {TR("Particles", "Set gravity"), TR("Particles", "Set gravity to {value}"), "Gravity"}),
    };
}

SprayFields::Chance declareParticleChance(KindBuilder& kind) {
    kind.category(TR("Particles", "Variety"));
    return {
        kind.setting({.id = "xRandom",
                      .label = TR("Particles", "X variety"),
                      .help = TR("Particles", "The width of the area in which particles start, in pixels."),
                      .fallback = 0,
                      .minimum = 0,
                      .maximum = kLargestSpraySetting,
                      .step = 10},
                     {TR("Particles", "Set X variety"), TR("Particles", "Set X variety to {value}"), "XRandom"}),
        kind.setting({.id = "yRandom",
                      .label = TR("Particles", "Y variety"),
                      .help = TR("Particles", "The height of the area in which particles start, in pixels."),
                      .fallback = 0,
                      .minimum = 0,
                      .maximum = kLargestSpraySetting,
                      .step = 10},
                     {TR("Particles", "Set Y variety"), TR("Particles", "Set Y variety to {value}"), "YRandom"}),
        kind.setting(
            {.id = "speedRandom",
             .label = TR("Particles", "Speed variety"),
             .help = TR("Particles", "The difference between the slowest and the fastest start."),
             .fallback = 100,
             .minimum = 0,
             .maximum = kLargestSpraySetting,
             .step = 10},
            {TR("Particles", "Set speed variety"), TR("Particles", "Set speed variety to {value}"), "SpeedRandom"}),
        kind.setting(
            {.id = "sizeRandom",
             .label = TR("Particles", "Size variety"),
             .help = TR("Particles", "The difference between the smallest and the largest start."),
             .fallback = 0,
             .minimum = 0,
             .maximum = kLargestSpraySetting},
            {TR("Particles", "Set size variety"), TR("Particles", "Set size variety to {value}"), "SizeRandom"}),
        kind.setting(
            {.id = "growthRandom",
             .label = TR("Particles", "Growth variety"),
             .help = TR("Particles", "The difference between the least and the most growth."),
             .fallback = 0,
             .minimum = 0,
             .maximum = kLargestSpraySetting},
            {TR("Particles", "Set growth variety"), TR("Particles", "Set growth variety to {value}"), "GrowthRandom"}),
        kind.setting({.id = "lifetimeRandom",
                      .label = TR("Particles", "Lifetime variety"),
                      .help = TR("Particles", "The seconds between the shortest and the longest life."),
                      .fallback = 0,
                      .minimum = 0,
                      .maximum = kLargestSpraySetting,
                      .step = 0.1},
                     {TR("Particles", "Set lifetime variety"), TR("Particles", "Set lifetime variety to {value}"),
                      "LifetimeRandom"}),
    };
}

SprayFields::Wobble declareParticleWobble(KindBuilder& kind) {
    return {
        kind.setting(
            {.id = "angleWobble",
             .label = TR("Particles", "Angle wobble"),
             .help = TR("Particles", "Makes particles wander, by turning them at random. Try 1000."),
             .fallback = 0,
             .minimum = 0,
             .maximum = kLargestSpraySetting,
             .step = 100},
            {TR("Particles", "Set angle wobble"), TR("Particles", "Set angle wobble to {value}"), "AngleWobble"}),
        kind.setting(
            {.id = "speedWobble",
             .label = TR("Particles", "Speed wobble"),
             .help = TR("Particles", "Makes particles speed up and slow down at random. Try 1000."),
             .fallback = 0,
             .minimum = 0,
             .maximum = kLargestSpraySetting,
             .step = 100},
            {TR("Particles", "Set speed wobble"), TR("Particles", "Set speed wobble to {value}"), "SpeedWobble"}),
        kind.setting(
            {.id = "opacityWobble",
             .label = TR("Particles", "Opacity wobble"),
             .help = TR("Particles", "Makes particles twinkle. Try 2000."),
             .fallback = 0,
             .minimum = 0,
             .maximum = kLargestSpraySetting,
             .step = 100},
            {TR("Particles", "Set opacity wobble"), TR("Particles", "Set opacity wobble to {value}"), "OpacityWobble"}),
    };
}

} // namespace

Spray SprayFields::sprayOf(Instance self) const {
    return {.position = self.position(),
            .angle = self[Column::Angle],
            .rate = self[birth.rate],
            .cone = self[birth.cone],
            .speed = self[birth.speed],
            .size = self[birth.size],
            .growth = self[life.growth],
            .opacity = self[birth.opacity],
            .lifetime = self[life.lifetime],
            .acceleration = self[life.acceleration],
            .gravity = self[life.gravity],
            .positionRandom = {self[chance.x], self[chance.y]},
            .speedRandom = self[chance.speed],
            .sizeRandom = self[chance.size],
            .growthRandom = self[chance.growth],
            .lifetimeRandom = self[chance.lifetime],
            .angleWobble = self[wobble.angle],
            .speedWobble = self[wobble.speed],
            .opacityWobble = self[wobble.opacity]};
}

SprayFields declareSpray(KindBuilder& kind) {
    return {declareParticleBirth(kind), declareParticleLife(kind), declareParticleChance(kind),
            declareParticleWobble(kind)};
}

} // namespace topple
