formatVersion: 1
id: rfs
title:
  en: Resource Formation Service (RFS)
  zh: 资源编排服务 RFS
description:
  en: "Huawei Cloud's Terraform-based successor to AOS: its concepts, its rules for templates, and its HTTP API."
  zh: 华为云基于 Terraform 的 AOS 后继服务：基本概念、模板规则和 HTTP API。
version: v1
dialect: terraform
languages: [en, zh]
notice:
  en: Unofficial. This reference was model-compiled from Huawei's public documentation, and was not tried against the live service.
  zh: 非官方资料。本参考由模型根据华为的公开文档整理，未在真实服务上验证。
credit:
  en: Operations and fields follow Huawei's [Go SDK](https://github.com/huaweicloud/huaweicloud-sdk-go-v3) (Apache-2.0). Other facts are from Huawei Cloud's documentation and that of the Open Telekom Cloud edition.
  zh: 接口和字段依据华为的 [Go SDK](https://github.com/huaweicloud/huaweicloud-sdk-go-v3)（Apache-2.0），其余内容来自华为云的文档及 Open Telekom Cloud 版本的文档。
sources:
  - https://github.com/huaweicloud/huaweicloud-sdk-go-v3/tree/1cd70eb6f730ea721771a6ec8d96352bbb801787/services/aos/v1
  - https://github.com/opentelekomcloud-docs/resource-formation-service/tree/e52ac1bbcc33b21feedc2c4292e60032563f95a7/api-ref
  - https://support.huaweicloud.com/api-aos/aos_02_0001.html
services:
  - name: Stacks
    title:
      en: Stacks
      zh: 资源栈
  - name: Execution plans
    title:
      en: Execution plans
      zh: 执行计划
  - name: Templates
    title:
      en: Templates
      zh: 模板
  - name: Template analysis
    title:
      en: Template analysis
      zh: 模板分析
  - name: Stack sets
    title:
      en: Stack sets
      zh: 资源栈集
  - name: Private hooks
    title:
      en: Private hooks
      zh: 私有 Hook
  - name: Private providers
    title:
      en: Private providers
      zh: 私有 Provider
  - name: Private modules
    title:
      en: Private modules
      zh: 私有模块
