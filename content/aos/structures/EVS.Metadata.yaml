name: EVS.Metadata
kind: structure
service: EVS
unmarkedLists: true

summary:
  en: Says whether a disk is encrypted, and what kind of device it is.
  zh: 云硬盘的加密方式和设备类型。

fields:
  - name: systemCmkid
    type: string
    required: false
    description:
      en: The key to encrypt with, by ID.
      zh: 加密所用密钥的 ID。
    constraints: { minLength: 36, maxLength: 36 }
    rule:
      en: Use it along with `systemEncrypted`.
      zh: 须与 `systemEncrypted` 配合使用。

  - name: systemEncrypted
    type: string
    required: false
    description:
      en: Set it to `"true"` for encryption. Otherwise the disk is not encrypted.
      zh: 设为 `"true"` 表示加密，否则不加密。
    constraints: { maxLength: 255 }

  - name: hw:passthrough
    type: string
    required: false
    description:
      en: Set it to `"true"` for a SCSI disk. Otherwise the disk is VBD.
      zh: 设为 `"true"` 表示 SCSI 类型，否则为 VBD 类型。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-evs-metadata.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-evs-metadata.html
