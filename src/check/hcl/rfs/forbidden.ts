// From https://support.huaweicloud.com/tr-aos/rf_05_0028.html and its English edition.

const names = (list: string): string[] => list.split(/\s+/);

export const FORBIDDEN_FUNCTIONS: ReadonlySet<string> = new Set(
  names(`abspath basename dirname file filebase64 filebase64sha256 filebase64sha512 fileexists fileset filemd5
    filesha1 filesha256 filesha512 pathexpand templatefile`),
);

export const FORBIDDEN_RESOURCES: ReadonlySet<string> = new Set(
  names(`cce_chart compute_keypair cse_microservice identity_access_key images_image_v2 iotda_batchtask
    iotda_batchtask_file kps_keypair obs_bucket_object vod_watermark_template`).map(
    (name) => `huaweicloud_${name}`,
  ),
);

/** Only the Chinese edition lists these. */
export const FORBIDDEN_FAMILIES: readonly string[] = names(
  'asm bcs cdm cloudtable codearts_deploy cph dis ges iec meeting sdrs ucs vod',
).map((service) => `huaweicloud_${service}_`);
