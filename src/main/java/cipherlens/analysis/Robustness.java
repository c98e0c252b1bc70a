package cipherlens.analysis;

import cipherlens.analysis.internal.Difference;
import cipherlens.analysis.internal.RepeatedBlocks;
import cipherlens.analysis.internal.Ssim;
import cipherlens.cipher.Keying;
import cipherlens.cipher.internal.PictureCipher;
import cipherlens.cipher.internal.PictureCipher.Sealed;
import cipherlens.io.Progress;
import cipherlens.io.UserError;
import cipherlens.own.internal.CipherRaised;
import cipherlens.picture.Picture;
import cipherlens.picture.internal.Reshaping;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The experiments that need only one key: damage, flat pictures and many single pixels. */
final class Robustness {
  private record Harm(String kind, double level) {}

  private static final List<Harm> HARMS =
      List.of(
          new Harm("salt-and-pepper", 0.005),
          new Harm("salt-and-pepper", 0.05),
          new Harm("salt-and-pepper", 0.1),
          new Harm("gaussian", 0.001),
          new Harm("gaussian", 0.01),
          new Harm("crop", 0.0625),
          new Harm("crop", 0.25),
          new Harm("crop", 0.5));

  private static final int PIXELS = 100;

  /** A hundred encryptions of a photograph would take longer than all else together. */
  private static final int PIXEL_TEST_SIDE = 512;

  private static final int THUMBNAIL_SIDE = 64;

  private final PictureCipher cipher;
  private final Picture picture;
  private final long seed;
  private final Keying keying;
  private final Progress progress;

  Robustness(PictureCipher cipher, Picture picture, long seed, Progress progress) {
    this.cipher = cipher;
    this.picture = picture;
    this.seed = seed;
    this.progress = progress;
    keying = Keying.random(cipher.contender().suite(), new SplittableRandom(~seed));
  }

  /** The damage is the same for every cipher. */
  List<Damage> damage(boolean keepsPictures) {
    Sealed sealed = cipher.encrypt(picture, keying);
    List<Damage> all = new ArrayList<>();
    for (Harm harm : HARMS) {
      progress.advance(
          0.5 * all.size() / HARMS.size(), "Damaging " + cipher.contender().suite().label());
      Picture back =
          cipher
              .tryToDecrypt(new Sealed(damaged(sealed.picture(), harm), sealed.rest()), keying)
              .filter(it -> Reshaping.sameShape(it, picture))
              .orElse(null);
      all.add(
          back == null
              ? new Damage(harm.kind, harm.level, Double.NaN, Double.NaN, true, null)
              : new Damage(
                  harm.kind,
                  harm.level,
                  Difference.psnr(
                      overChannels(channel -> Difference.of(picture, back, channel).mse())),
                  overChannels(channel -> Ssim.of(picture, back, channel)),
                  false,
                  keepsPictures ? back.shrunkTo(THUMBNAIL_SIDE).withoutAlpha() : null));
    }
    return all;
  }

  private double overChannels(IntToDoubleFunction figure) {
    return IntStream.range(0, picture.channels()).mapToDouble(figure).average().orElseThrow();
  }

  private Picture damaged(Picture whole, Harm harm) {
    byte[] samples = whole.samples().clone();
    SplittableRandom random = new SplittableRandom(seed + HARMS.indexOf(harm));
    if (harm.kind.equals("crop")) {
      int rows = whole.height() / (harm.level < 0.25 ? 4 : 2);
      int columns = whole.width() / (harm.level < 0.25 ? 4 : harm.level < 0.5 ? 2 : 1);
      int rowBytes = whole.width() * whole.bands();
      IntStream.range(0, rows)
          .forEach(
              row ->
                  Arrays.fill(
                      samples, row * rowBytes, row * rowBytes + columns * whole.bands(), (byte) 0));
    } else if (harm.kind.equals("gaussian")) {
      double deviation = 255 * Math.sqrt(harm.level);
      for (int i = 0; i < samples.length; i++) {
        samples[i] =
            (byte)
                Math.max(
                    0,
                    Math.min(
                        255, Math.round((samples[i] & 0xff) + deviation * random.nextGaussian())));
      }
    } else {
      for (int i = 0; i < samples.length; i++) {
        samples[i] =
            random.nextDouble() >= harm.level
                ? samples[i]
                : (byte) (random.nextBoolean() ? 255 : 0);
      }
    }
    return whole.withSamples(samples);
  }

  /** NPCR and UACI after the lowest bit is flipped at each of many seeded places, under one IV. */
  List<Finding> randomPixels() {
    Picture plain = picture.shrunkTo(PIXEL_TEST_SIDE);
    Examination base =
        new Examination(cipher.encrypt(plain, keying).picture(), RepeatedBlocks.USUAL_BYTES, seed);
    SplittableRandom random = new SplittableRandom(seed);
    List<Finding> findings = new ArrayList<>();
    for (int i = 0; i < PIXELS; i++) {
      progress.advance(
          0.5 + 0.5 * i / PIXELS,
          "Changing single pixels under " + cipher.contender().suite().label());
      byte[] samples = plain.samples().clone();
      samples[
              random.nextInt(plain.width() * plain.height()) * plain.bands()
                  + random.nextInt(plain.channels())] ^=
          1;
      Picture other = cipher.encrypt(plain.withSamples(samples), keying).picture();
      if (Reshaping.sameShape(base.picture, other)) {
        findings.addAll(
            base.changeOverAllChannelsTo(
                other, Statistic.RANDOM_PIXEL_NPCR, Statistic.RANDOM_PIXEL_UACI));
      }
    }
    return Finding.pooled(findings);
  }

  /** Empty if an own cipher throws on it, which its round trip has already reported. */
  List<Finding> ofFlat(int level) {
    try {
      return new Examination(
              cipher.encrypt(Reshaping.flat(picture, level), keying).picture(),
              RepeatedBlocks.USUAL_BYTES,
              seed)
          .alone();
    } catch (UserError failure) {
      CipherRaised.rethrowOthers(failure);
      return List.of();
    }
  }
}
