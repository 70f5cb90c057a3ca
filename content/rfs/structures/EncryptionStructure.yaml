name: EncryptionStructure
kind: structure
service: Stacks
summary:
  en: How a variable's value is encrypted.
  zh: 变量值的加密方式。
fields:
  - name: kms
    type: object
    structure: KmsStructure
    required: true
    description:
      en: The KMS details.
      zh: KMS 加密信息。
